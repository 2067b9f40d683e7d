"""Keeping up with a fork's edits: the cache, --changed, commits, bisecting, baselines and reproducers."""

import json
import re
import shlex
import subprocess

import pytest

from cccl_conform.implementations.commits import Change
from cccl_conform.implementations.reach_of_edits import Tree
from cccl_conform.model.results import Results
from cccl_conform.reports import reproducer
from driving import ROOT, write_files
from gating import COMMAND, ENVIRONMENT, RIGHT, ROUNDS_DOWN, TINY_TESTS, command_line, tiny_cccl


def git(root, *arguments):
    author = ["-c", "user.name=test", "-c", "user.email="]
    return subprocess.run(["git", *author, *arguments], cwd=root, capture_output=True, text=True, check=True).stdout


def commit(root, message):
    if not (root / ".git").exists():
        git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "-m", message)
    return root


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user"))

    def judge(impl, *arguments):
        said = command_line("run", "--impl", impl, "--modes=host", "-j1", "--json", tmp_path / "r.json", *arguments)
        return said, Results.read(tmp_path / "r.json") if said.status != 2 else None

    return judge


@pytest.mark.parametrize(
    ("edit", "stays_cached"),
    [
        ({"cub/unrelated.cuh": "// another comment\n"}, True),
        ({"cuda/new_header.h": ""}, True),
        ({"cuda/part.h": "// edited\n"}, False),
        ({"cuda/optional.h": ""}, False),
        ({"cuda/cuda/part.h": ""}, False),  # a quoted include looks beside its file first
    ],
)
def test_the_cache_rests_on_what_a_test_read_or_looked_for(judge, tmp_path, write_tests, edit, stays_cached):
    impl = write_files(tiny_cccl(tmp_path / "cccl"), {"cub/unrelated.cuh": "// a comment\n", "cuda/part.h": ""})
    head = '#include "cuda/part.h"\n#if __has_include(<cuda/optional.h>)\n#endif\n'
    write_files(impl, {"cuda/cmath": head + (impl / "cuda/cmath").read_text()})
    tests = write_tests({"exact.pass.cpp": TINY_TESTS["exact.pass.cpp"]})
    judge(tests, impl=impl, modes="host")
    write_files(impl, edit)
    assert [each.cached for each in judge(tests, impl=impl, modes="host").values()] == [stays_cached]


@pytest.mark.parametrize("side", ["ifdef", "ifndef"])
@pytest.mark.slow
def test_the_cache_sees_a_header_that_one_pass_of_nvcc_reads(judge, tmp_path, write_tests, side):
    files = {"cuda/cmath": f"#{side} __CUDA_ARCH__\n#include <cuda/side.h>\n#endif\n", "cuda/side.h": ""}
    impl = write_files(tiny_cccl(tmp_path / "cccl"), files)
    tests = write_tests({"t.compile.pass.cpp": "// CONFIGURATIONS:\n#include <cuda/cmath>\n"})
    assert not judge(tests, impl=impl, modes="device")["t.compile.pass.cpp/device"].failures
    write_files(impl, {"cuda/side.h": "static_assert(false);\n"})
    assert judge(tests, impl=impl, modes="device")["t.compile.pass.cpp/device"].failures


HEADER = """\
#include <cuda/base.h>
namespace cuda {
template <class T> T __helper(T __a) { return __a; }
inline int first(int __a) { return __helper(__a); }
inline int second(int __a) { return __a; }
}
"""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("{ return __a; }\n}", "{ return __a; } // a comment\n}", None),
        ("{ return __a; }\n}", "{ return __a + 1; }\n}", ({"second", "Outer"}, False)),
        ("T __a) { return __a;", "T __a) { return -__a;", ({"__helper", "first"}, False)),
        ("inline int first", "int first", ({"first"}, True)),
        ("{ return __helper(__a); }", "{ int N = 1; return __helper(N); }", ({"first"}, True)),
        ("namespace cuda {", "#define X 1\nnamespace cuda {", (None, True)),
        ("inline int first", "bool operator!(struct A);\ninline int first", (None, True)),
    ],
)
def test_an_edit_is_traced_by_names(tmp_path, old, new, expected):
    assert HEADER.count(old) == 1
    outer = "#include <cuda/own.h>\nstruct Outer { int f() { return cuda::second(1); } };\n"
    write_files(tmp_path, {"cuda/own.h": HEADER.replace(old, new), "cuda/outer": outer, "cuda/base.h": ""})
    tree = Tree([tmp_path], map(str, tmp_path.glob("cuda/*")))
    effect = tree.effect_of(Change(tmp_path / "cuda/own.h", HEADER, HEADER.replace(old, new)))
    assert (effect and (effect.names, effect.on_inclusion)) == expected
    assert not effect or effect.headers == {"cuda/own.h", "cuda/outer"}


@pytest.mark.parametrize(
    ("user", "names", "wholly"),
    [
        ("__global__ void __launch_bounds__(1) kernel() { second(1); }", {"kernel"}, set()),
        ("unsigned int BFE(int a) { return second(a); }", {"BFE"}, set()),
        ("int operator!(A) { return second(1); }", set(), {"cuda/outer"}),
        ("#define CALL second(1)", set(), {"cuda/outer"}),
    ],
)
def test_a_trail_that_ends_affects_only_the_header_in_which_it_does(tmp_path, user, names, wholly):
    write_files(tmp_path, {"cuda/own.h": HEADER, "cuda/outer": f"#include <cuda/own.h>\n{user}\n"})
    change = Change(tmp_path / "cuda/own.h", HEADER.replace("{ return __a; }\n}", "{ return 1; }\n}"), HEADER)
    effect = Tree([tmp_path], map(str, tmp_path.glob("cuda/*"))).effect_of(change)
    assert (effect.names - {"second"}, effect.wholly) == (names, wholly)


def test_a_header_that_relies_on_an_earlier_include_is_reached_too(tmp_path):
    outer = "#include <cuda/own.h>\n#include <cuda/part.h>\n"
    write_files(
        tmp_path, {"cuda/own.h": HEADER, "cuda/outer": outer, "cuda/part.h": "int third() { return second(1); }"}
    )
    change = Change(tmp_path / "cuda/own.h", HEADER.replace("{ return __a; }\n}", "{ return 1; }\n}"), HEADER)
    assert Tree([tmp_path], map(str, tmp_path.glob("cuda/*"))).effect_of(change).names == {"second", "third"}


def test_changed_runs_what_an_edit_can_reach_and_says_that_it_is_partial(run, tmp_path, write_tests):
    fork = commit(write_files(tiny_cccl(tmp_path / "fork"), {"cuda/other": "int other();\n"}), "sound")
    tests = write_tests({**TINY_TESTS, "other.compile.pass.cpp": "#include <cuda/other>\n"})
    said, results = run(fork, "--changed", "HEAD", tests)
    assert (said.status, results.outcomes, "no test was run" in said.out) == (0, [], True)
    tiny_cccl(fork, ROUNDS_DOWN)
    said, results = run(fork, "--changed", "HEAD", tests)
    assert (said.status, len(results.outcomes), results.changed_since) == (1, len(TINY_TESTS), "HEAD")
    assert "partial: only what the changes since HEAD can reach" in said.out
    for impl, ref, message in (
        (fork, "no-such", "is not a commit"),
        (tiny_cccl(tmp_path / "plain"), "HEAD", "git cannot"),
    ):
        said, _ = run(impl, "--changed", ref, tests)
        assert (said.status, message in said.err) == (2, True), said.err


def test_a_commit_is_judged_and_the_work_tree_is_left_alone(run, tmp_path, write_tests):
    repository, tests = tmp_path / "a@b", write_tests(TINY_TESTS)
    tiny_cccl(repository / "include")
    commit(repository, "sound")
    tiny_cccl(repository / "include", ROUNDS_DOWN)
    commit(repository, "broken")
    tiny_cccl(repository / "include", "0")
    before = git(repository, "status", "--porcelain")
    assert [run(f"{repository}/include@{ref}", tests)[0].status for ref in ("HEAD~1", "HEAD@{0}", "gone")] == [0, 1, 2]
    assert git(repository, "status", "--porcelain") == before


def test_the_recipe_finds_the_commit_and_skips_what_cannot_be_judged(tmp_path, write_tests, build_cache):
    fork = tmp_path / "my-cccl"
    for message, body in (
        ("sound", RIGHT),
        ("no version", RIGHT),
        ("mended", RIGHT),
        ("culprit", ROUNDS_DOWN),
        ("later", "0"),
    ):
        tiny_cccl(fork, body, version="@NONE@" if message == "no version" else 3000001)
        commit(fork, message)
    git(fork, "tag", "v3.0.1", "HEAD~4")
    page = (ROOT / "docs/guide/gate-a-fork.md").read_text()
    [recipe] = [each for each in re.findall(r"```sh\n(.*?)```", page, re.DOTALL) if "bisect" in each]
    command = shlex.join([*COMMAND, "run", "--modes=host", f"--cache={build_cache}", str(write_tests(TINY_TESTS))])
    recipe = recipe.replace("cccl-conform run", command).replace(" ptx/bmsk", "")
    done = subprocess.run(["sh", "-ec", recipe], cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert re.search(r"is the first bad commit\n(?:.*\n)*? +culprit", done.stdout), done.stdout + done.stderr


def test_a_baseline_moves_with_the_users_tests_and_an_absolute_one_still_loads(run, tmp_path):
    project = write_files(tmp_path / "project", {f"tests/{name}": text for name, text in TINY_TESTS.items()})
    impl = tiny_cccl(tmp_path / "cccl", ROUNDS_DOWN)
    run(impl, project / "tests", "--write-expectations", project / "known.toml")
    moved = project.rename(tmp_path / "moved")
    assert run(impl, moved / "tests", "--expectations", moved / "known.toml")[0].status == 0
    absolute = write_files(tmp_path, {"old.toml": (moved / "known.toml").read_text().replace('"./', f'"{moved}/')})
    assert run(impl, moved / "tests", "--expectations", absolute / "old.toml")[0].status == 0
    said, _ = run(tiny_cccl(impl), moved / "tests", "--write-expectations", moved / "known.toml")
    assert "dropped 2 fixed tests" in said.out


@pytest.mark.parametrize("mode", ["device", "nvrtc"])
def test_a_wrong_instruction_names_the_line_that_emitted_it(judge, copy_cccl, mode):
    header = "cuda/__ptx/instructions/generated/bmsk.h"
    fork = copy_cccl().replace(header, '"bmsk.clamp.b32', '"bmsk.wrap.b32')
    outcomes = judge(
        *(ROOT / "test/ptx/bmsk").glob("bmsk_clamp*.compile.pass.cpp"), impl=fork, modes=mode, builds=["optimised"]
    )
    [origin] = {failure.origin for each in outcomes.values() for failure in each.failures}
    path, _, line = origin.rpartition(":")
    assert path == str(fork.root / header)
    assert '"bmsk.wrap.b32' in (fork.root / header).read_text().split("\n")[int(line) - 1]


@pytest.mark.parametrize(
    ("version", "test"),
    [
        ("2.8.2", "ceil_div/values/huge_divisor.pass.cpp"),
        pytest.param("3.5.0", "cmath/ipow/values.pass.cpp", marks=pytest.mark.slow),
        pytest.param("3.5.0", "numeric/div_overflow/values.pass.cpp", marks=pytest.mark.slow),
    ],
)
def test_the_reproducer_of_a_wrong_value_is_one_call(tmp_path, release, build_cache, version, test):
    flags = ["--modes=host", "--expectations=none", "--cache", build_cache, "--json", tmp_path / "r.json"]
    command_line("run", "--impl", release(version), *flags, test)
    results = Results.read(tmp_path / "r.json")
    [outcome] = results.outcomes
    made = reproducer.make(outcome, outcome.failures[0], results.setup)
    assert made.text.count("\n") <= 30, json.dumps(outcome.failures[0].summary)
    (tmp_path / made.file_name).write_text(made.text)
    done = subprocess.run(made.command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "wrong\n"), done.stderr
