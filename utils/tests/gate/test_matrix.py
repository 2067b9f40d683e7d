"""`matrix` and `merge`: the summary, resuming, and shards."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform import cli
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import Batch
from cccl_conform.gate.matrix.records import CellRecord
from cccl_conform.gate.matrix.shards import Shard
from cccl_conform.gate.matrix.summary import Summary
from cccl_conform.model.kinds import Code, FailureKind, Mode
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.results import Results
from cccl_conform.model.setups import Setup
from matrices import MATRIX, command, verdicts, write_project

SOUND = MATRIX.replace(', "broken"', "").replace(", 20", "")


def run_shard(matrix, shard, output):
    return cli.main(["matrix", str(matrix), "-j1", "--shard", shard, "--output", str(output)])


@pytest.fixture(scope="module")
def sound_run(tmp_path_factory):
    matrix = write_project(tmp_path_factory.mktemp("a project"), SOUND)
    assert [run_shard(matrix, f"{number}/3", matrix.parent / "shards") for number in (1, 2, 3)] == [0, 0, 0]
    return matrix.parent


@pytest.fixture
def shards(sound_run, tmp_path):
    """Three shards of a matrix that conforms."""
    return shutil.copytree(sound_run / "shards", tmp_path / "shards")


def test_the_summary_names_what_the_failures_share(tmp_path, capsys):
    matrix = write_project(tmp_path)
    ran = command(capsys, "matrix", matrix, "-j2", "--output", tmp_path / "out")
    assert ran.status == 1
    assert "All failures share impl=broken std=20\n" in ran.out
    summary = json.loads((tmp_path / "out/matrix.json").read_text())
    assert [cell["status"] for cell in summary["cells"]] == [*["conforms"] * 3, "does not conform"]
    figures = summary["axes"]["impl"]["broken"]
    assert (figures["results"], figures["failed"], figures["pass_rate"], figures["cache_hits"]) == (8, 1, 7 / 8, 0)

    again = command(capsys, "matrix", matrix, "-j1", "--output", tmp_path / "out")
    assert "resumed" not in again.out
    assert json.loads((tmp_path / "out/matrix.json").read_text())["axes"]["impl"]["broken"]["cache_hits"] == 8


def test_a_cell_that_cannot_start_leaves_the_others_their_verdicts_and_shows_in_reports(tmp_path, capsys):
    matrix = write_project(tmp_path, SOUND + 'cxx = ["no-such-compiler", "g++"]\n')
    ran = command(capsys, "matrix", matrix, "--output", tmp_path / "out", "--junit", tmp_path / "junit.xml")
    assert ran.status == 2
    cells = json.loads((tmp_path / "out/matrix.json").read_text())["cells"]
    assert [cell["status"] for cell in cells] == ["could not judge", "conforms"]
    assert "no-such-compiler" in cells[0]["doubts"][0]
    errors = [ElementTree.tostring(each, "unicode") for each in ElementTree.parse(tmp_path / "junit.xml").iter("error")]
    assert any("no-such-compiler" in error for error in errors)


def _cell(codes, **values):
    failures = {Code.FAIL: [Failure(FailureKind.VALUE, "wrong")]}
    outcomes = [
        Outcome(f"test/{index}.pass.cpp", Mode.HOST, code, failures=failures.get(code, []), seconds=index + 1.0)
        for index, code in enumerate(codes)
    ]
    return CellRecord(values, Results(Setup("cccl", "3.0.1"), [each.name for each in outcomes], outcomes))


def test_what_was_not_decided_is_not_in_the_pass_rate():
    codes = [Code.PASS, Code.FAIL, Code.XFAIL, Code.XPASS, Code.COMPILED, Code.UNSUPPORTED]
    figures = Summary([_cell(codes, std="17")]).figures()["std"]["17"]
    assert (figures.passed, figures.failed, figures.known, figures.not_decided, figures.pass_rate) == (2, 1, 1, 2, 0.5)
    assert (figures.total_seconds, figures.average_seconds, figures.longest_seconds) == (15, 3, 5)


@pytest.mark.parametrize(
    ("elsewhere", "shared"),
    [(Code.PASS, {"std": "20"}), (Code.FAIL, {}), (Code.UNSUPPORTED, {}), (Code.COMPILED, {})],
)
def test_a_value_is_blamed_only_if_the_test_held_under_another(elsewhere, shared):
    cells = [_cell([elsewhere, Code.PASS], std="17"), _cell([Code.FAIL, Code.PASS], std="20")]
    assert Summary(cells).shared == shared


@pytest.fixture
def judged(monkeypatch):
    """The batches that were judged. Ctrl-C comes once, in place of the third."""
    batches, real = [], Worker.judge

    def judge(worker, batch):
        batches.append(batch)
        if len(batches) == 3:
            raise KeyboardInterrupt
        return real(worker, batch)

    monkeypatch.setattr(Worker, "judge", judge)
    return batches


def test_an_interrupted_run_resumes(tmp_path, capsys, judged):
    arguments = ["matrix", write_project(tmp_path, SOUND), "-j1", "--output", tmp_path / "out"]
    assert command(capsys, *arguments).status == 130
    assert not (tmp_path / "out/matrix.json").exists()
    resumed = command(capsys, *arguments)
    assert (resumed.status, len(judged)) == (0, 3 + 2)
    assert "resumed: 2 results" in resumed.out
    assert [code for _, _, code in verdicts(tmp_path / "out")[0][2]] == ["PASS"] * 4


@pytest.mark.parametrize("changed", ["sound/cuda/cmath", "tests/{first}"])
def test_nothing_is_resumed_after_an_input_has_changed(tmp_path, capsys, judged, changed):
    arguments = ["matrix", write_project(tmp_path, SOUND), "-j1", "--output", tmp_path / "out"]
    command(capsys, *arguments)
    first = judged[0].cases[0].path.rpartition("/")[2]
    with (tmp_path / changed.format(first=first)).open("a") as file:
        file.write("static_assert(false);\n")
    ran = command(capsys, *arguments)
    assert (ran.status, len(judged)) == (1, 3 + 4)


def test_a_journal_that_was_cut_short_is_judged_again(tmp_path, capsys, judged):
    arguments = ["matrix", write_project(tmp_path, SOUND), "-j1", "--output", tmp_path / "out"]
    command(capsys, *arguments)
    for entry in (tmp_path / "out/journal").glob("*/??/*"):
        entry.write_bytes(entry.read_bytes()[:-5])
    assert (command(capsys, *arguments).status, len(judged)) == (0, 3 + 4)


@given(st.lists(st.integers(0, 9000), max_size=40), st.integers(1, 9), st.integers(0, 20))
def test_shards_divide_the_batches_whole_and_evenly(weights, count, cell_index):
    batches = [Batch([], weight=weight) for weight in sorted(weights, reverse=True)]
    shares = [Shard(number, count).share(batches, cell_index) for number in range(1, count + 1)]
    assert sorted(id(batch) for share in shares for batch in share) == sorted(map(id, batches))
    loads = [sum(batch.weight for batch in share) for share in shares]
    assert max(loads) - min(loads) <= max(weights, default=0)


def test_merged_shards_give_the_verdicts_of_a_local_run(tmp_path, capsys):
    matrix = write_project(tmp_path)
    statuses = [run_shard(matrix, f"{number}/5", tmp_path / "shards") for number in range(1, 6)]
    assert sorted(statuses) == [0, 0, 0, 0, 1]
    assert command(capsys, "merge", tmp_path / "shards", "--output", tmp_path / "merged").status == 1
    assert command(capsys, "matrix", matrix, "-j1", "--output", tmp_path / "local").status == 1
    assert verdicts(tmp_path / "merged") == verdicts(tmp_path / "local")


def test_whole_shards_conform_and_a_lost_one_is_named(shards, capsys):
    assert command(capsys, "merge", shards, shards / "shard-1-of-3").status == 0
    shutil.rmtree(shards / "shard-2-of-3")
    ran = command(capsys, "merge", shards, "--markdown", shards / "report.md")
    assert ran.status == 2
    assert "shard 2/3 is lost" in ran.out and "results is missing" in ran.out
    assert "is lost" in (shards / "report.md").read_text()


def test_a_lost_shard_counts_even_if_it_had_no_work(sound_run, tmp_path, capsys):
    for number in range(1, 5):
        run_shard(sound_run / "matrix.toml", f"{number}/5", tmp_path)
    ran = command(capsys, "merge", tmp_path)
    assert ran.status == 2 and "shard 5/5 is lost" in ran.out and "missing" not in ran.out


def test_one_shards_results_do_not_conform_alone(shards, capsys):
    assert command(capsys, "report", shards / "shard-1-of-3/cell-1.json").status == 2


def test_a_repeated_shard_is_refused(shards, capsys):
    shutil.copytree(shards / "shard-2-of-3", shards / "retry")
    ran = command(capsys, "merge", shards)
    assert ran.status == 2 and "shard 2/3 is repeated" in ran.err


@pytest.mark.parametrize(
    ("file", "addition", "shard", "cause"),
    [
        ("matrix.toml", "seed = [2]\n", "2/3", "different matrices"),
        ("matrix.toml", "", "2/4", "not one division"),
        ("sound/cuda/cmath", "// edited\n", "2/3", "differ in their implementation"),
        ("tests/a.compile.pass.cpp", "// edited\n", "2/3", "differ in their tests"),
    ],
)
def test_a_shard_of_another_run_is_refused(shards, tmp_path, capsys, file, addition, shard, cause):
    matrix = write_project(tmp_path / "other", SOUND)
    with (matrix.parent / file).open("a") as changed:
        changed.write(addition)
    run_shard(matrix, shard, shards)
    ran = command(capsys, "merge", shards)
    assert ran.status == 2 and cause in ran.err


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("shard.json", '"format": 1', '"format": 2', "shard.json:2: format 2 is newer"),
        ("shard.json", '"1/3"', '"4/3"', "shard.json:5: the shard '4/3' is not K/N"),
        ("shard.json", '"cells": [', '"cells": ', "invalid JSON"),
        ("cell-1.json", '"code": "PASS"', '"code": "XPASS"', "is not the file that this shard wrote"),
    ],
)
def test_a_damaged_shard_is_refused(shards, capsys, file, old, new, cause):
    path = shards / "shard-1-of-3" / file
    path.write_text(path.read_text().replace(old, new))
    ran = command(capsys, "merge", shards)
    assert ran.status == 2 and cause in ran.err


def test_a_shard_that_dies_does_not_leave_its_earlier_result_to_be_merged(sound_run, shards, capsys, judged):
    judged += [None, None]
    assert run_shard(sound_run / "matrix.toml", "1/3", shards) == 130
    assert "shard 1/3 is lost" in command(capsys, "merge", shards).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--shard", "0/4", "--output", "out"], "not K/N"),
        (["--shard", "", "--output", "out"], "not K/N"),
        (["--shard", "1/4"], "needs --output"),
        (["--shard", "1/4", "--output", "out", "--html", "page"], "ask `merge`"),
        (["--json", "matrix.toml"], "would overwrite"),
    ],
)
def test_bad_flags_stop_it_before_the_run(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(write_project(tmp_path).parent)
    ran = command(capsys, "matrix", "matrix.toml", *arguments)
    assert (ran.status, ran.out) == (2, "") and cause in ran.err


def test_no_shards_are_no_verdict(tmp_path, capsys):
    ran = command(capsys, "merge", tmp_path)
    assert ran.status == 2 and "no shard has finished" in ran.err
