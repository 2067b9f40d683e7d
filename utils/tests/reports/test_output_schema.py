"""The JSON Schema of results and comparisons, against real output and against the code."""

import copy
import json
from dataclasses import fields

import pytest
from jsonschema import Draft202012Validator

from cccl_conform.commands import compare
from cccl_conform.gate.verdict import Status
from cccl_conform.model import results
from cccl_conform.model.kinds import Build, Code, Departure, FailureKind, Grounds, Harm, Mode, NotRun, Symptom, Tree
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.setups import CompilerName
from driving import ROOT, write_files
from gating import RIGHT, ROUNDS_DOWN, STORED, TINY_TESTS, command_line, tiny_cccl

PATH = "utils/cccl_conform/reports/output.schema.json"
SCHEMA = json.loads((ROOT / PATH).read_text())
PARTS = SCHEMA["$defs"]
EXTEND = f"extend {PATH}, and docs/reference/formats.md"
OLD = STORED / "format-1"
OF_MATRICES = ("merged.json", "shard.json")
OLD_FILES = sorted(path for path in OLD.rglob("*.json") if path.name not in OF_MATRICES)
GONE = object()


def errors(document):
    return [f"{error.json_path}: {error.message}" for error in Draft202012Validator(SCHEMA).iter_errors(document)]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """What the commands write now, and what the first release wrote."""
    root = tmp_path_factory.mktemp("schema")
    tests = write_files(root / "tests", TINY_TESTS)
    for name, body, status in (("good", RIGHT, 0), ("bad", ROUNDS_DOWN, 1)):
        flags = ["--impl", tiny_cccl(root / name, body), "--modes", "host", "--cache", root / "cache", "-j1"]
        assert command_line("run", tests, *flags, "--json", root / f"{name}.json").status == status
    assert command_line("compare", root / "good.json", root / "bad.json", "--json", root / "change.json").status == 1
    command_line("compare", OLD / "host-2.8.2.json", OLD / "toolkit.json", "--json", root / "of-old.json")
    return {path.stem: json.loads(path.read_text()) for path in [*root.glob("*.json"), *OLD.glob("*.json")]}


def test_it_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("name", ["good", "bad", "change", "of-old"])
def test_what_is_written_now_is_valid(written, name):
    assert written[name]["format"] == 2
    assert errors(written[name]) == []


@pytest.mark.parametrize("path", OLD_FILES, ids=lambda path: str(path.relative_to(OLD)))
def test_what_the_first_release_wrote_is_valid(path):
    assert errors(json.loads(path.read_text())) == []


@pytest.mark.parametrize("name", ["toolkit", "host-2.8.2", "newer-on-sm_75"])
def test_an_upgraded_file_is_valid(name, tmp_path):
    results.Results.read(OLD / f"{name}.json").write(tmp_path / "new.json")
    assert errors(json.loads((tmp_path / "new.json").read_text())) == []


@pytest.mark.parametrize(
    ("name", "keys", "value"),
    [
        ("bad", ["kind"], "cccl-conform matrix"),
        ("bad", ["format"], 3),
        ("bad", ["format"], 1),
        ("bad", ["surprise"], 1),
        ("bad", ["compilers"], GONE),
        ("bad", ["owed"], -1),
        ("bad", ["toolchain", "gpu"], "nvcc"),
        ("bad", ["compilers", "host", "surprise"], ""),
        ("bad", ["implementation", "version"], 3),
        ("bad", ["verdict", "status"], "fine"),
        ("bad", ["verdict", "counts", "FLAKY"], 0),
        ("bad", ["verdict", "new", 0, "grounds"], GONE),
        ("bad", ["verdict", "new", 0, "grounds"], "hearsay"),
        ("bad", ["results", 0, "code"], GONE),
        ("bad", ["results", 0, "surprise"], 1),
        ("bad", ["results", 1, "failures", 0, "surprise"], 1),
        ("bad", ["results", 1, "failures", 0, "harm"], "some"),
        ("change", ["format"], 1),
        ("change", ["surprise"], []),
        ("change", ["status"], "conforms"),
        ("change", ["old", "surprise"], 1),
        ("change", ["broke"], GONE),
        ("change", ["broke", 0, "harm"], GONE),
        ("change", ["broke", 0, "surprise"], 1),
        ("toolkit", ["format"], 2),
        ("toolkit", ["results", 0, "not_run"], "no-device"),
        ("comparison", ["format"], 2),
        ("comparison", ["new", "compilers"], {}),
    ],
)
def test_a_broken_file_is_not(written, name, keys, value):
    document = holder = copy.deepcopy(written[name])
    for key in keys[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[keys[-1]]
    else:
        holder[keys[-1]] = value
    assert errors(document)


@pytest.mark.parametrize(("part", "kind"), [("result", Outcome), ("failure", Failure), ("compiler", CompilerName)])
def test_its_keys_are_the_fields(part, kind):
    assert set(PARTS[part]["properties"]) == {field.name for field in fields(kind)}, EXTEND


def test_it_has_no_key_that_is_never_written(written):
    run, change = written["bad"], written["change"]
    objects = {
        "run": change["old"],
        "results": run.keys() - change["old"].keys(),
        "implementation": run["implementation"],
        "verdict": run["verdict"],
        "finding": change["broke"][0],
        "comparison": change,
    }
    stated = {part: set(PARTS[part]["properties"]) for part in objects}
    assert stated == {part: set(keys) for part, keys in objects.items()}, EXTEND


def test_its_words_are_the_members():
    words = {
        "mode": Mode,
        "build": Build,
        "departure": Departure,
        "code": Code,
        "not_run": NotRun,
        "tree": Tree,
        "grounds": Grounds,
        "harm": Harm,
        "failure_kind": FailureKind,
        "symptom": Symptom,
    }
    stated = {name: set(part["enum"]) for name, part in PARTS.items() if "enum" in part}
    assert stated == {name: {member.value for member in kind} for name, kind in words.items()}, EXTEND
    assert PARTS["verdict"]["properties"]["status"]["enum"] == [status.words for status in Status]
    for part, newest in (("results", results.FORMAT), ("comparison", compare.FORMAT)):
        assert PARTS[part]["properties"]["format"]["enum"] == list(range(1, newest + 1))


def test_the_manual_explains_each_key():
    page = (ROOT / "docs/reference/formats.md").read_text()
    keys = {key for part in PARTS.values() for key in part.get("properties", ())}
    assert [key for key in sorted(keys) if f"`{key}`" not in page] == []
