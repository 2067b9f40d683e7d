"""What the engine makes of a run on the emulator, and what never reaches a GPU."""

import json
import shlex
import zipfile
from dataclasses import replace

import pytest

from cccl_conform.backends.devices.gpu import Gpu
from cccl_conform.backends.emulator_program import EmulatorProgram
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings, as_flags
from cccl_conform.model.targets import Target
from driving import write_files, write_tiny_cccl
from gating import command_line


def kernel(body, head=""):
    includes = '#include "harness/emulation.h"\n#include "test_macros.h"\n'
    return f"{head}{includes}int main(int, char**)\n{{\n{body}\nreturn 0;\n}}\n"


HOLDS = "CHECK_EQ(test::opaque(1), 1);"
DANGEROUS = "// EMULATOR_ONLY:\n"
TESTS = {
    "holds.pass.cpp": kernel(HOLDS),
    "wrong.pass.cpp": kernel("CHECK_EQ(test::opaque(1), 2);"),
    "idle.pass.cpp": kernel(""),
    "traps.runfail.cpp": kernel("EXPECT_TRAP(__trap());"),
    "returns.runfail.cpp": kernel("EXPECT_TRAP((void) 0);"),
    "misaligned.pass.cpp": kernel(
        "CHECK_EQ(*reinterpret_cast<int*>(test::scratch() + test::opaque(1)), 0);", "// LAUNCH: scratch=16\n"
    ),
    "endless.pass.cpp": kernel(
        f"{HOLDS} while (*test::scratch<volatile int>() == 0) ++test::scratch<volatile int>()[1];",
        f"{DANGEROUS}// LAUNCH: scratch=8\n",
    ),
    "deadlock.pass.cpp": kernel(
        f'{HOLDS} asm volatile("barrier.sync %0, 64;" :: "r"(threadIdx.x / 32));', f"{DANGEROUS}// LAUNCH: block=64\n"
    ),
    "unknown.pass.cpp": kernel(f'{HOLDS} asm volatile("pmevent 1;");'),
    "sweeps.pass.cpp": kernel(
        "CHECK(test::is_emulated()); test::count_swept(1000);", "// LAUNCH: grid=100 emulated_grid=2 block=3\n"
    ),
    "dangerous.pass.cpp": kernel(HOLDS, DANGEROUS),
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_tiny_cccl(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def tests(write_tests):
    return write_tests(TESTS)


@pytest.fixture(scope="module")
def emulate(judge, library):
    """Outcomes by the first word of the file's name."""

    def run(*paths, **params):
        outcomes = judge(*paths, **{"impl": library, "modes": "nvrtc", "emulate": "auto", **params})
        return {name.partition(".")[0]: outcome for name, outcome in outcomes.items()}

    return run


@pytest.fixture(scope="module")
def short_budget():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cccl_conform.backends.devices.emulator.BUDGET_PER_SECOND", 10**4)
        yield


@pytest.fixture(scope="module", params=["device", "nvrtc"])
def outcomes(request, emulate, tests, short_budget):
    return emulate(tests, modes=request.param)


@pytest.mark.parametrize(
    ("name", "code", "kinds"),
    [
        ("holds", "EMULATED", []),
        ("traps", "EMULATED", []),
        ("dangerous", "EMULATED", []),
        ("wrong", "FAIL", ["value"]),
        ("idle", "FAIL", ["no-check"]),
        ("returns", "FAIL", ["stop"]),
        ("misaligned", "FAIL", ["crash"]),
        ("deadlock", "FAIL", ["deadlock"]),
        ("endless", "TIMEOUT", ["timeout"]),
    ],
)
def test_each_ending(outcomes, name, code, kinds):
    outcome = outcomes[name]
    assert (outcome.code, [failure.kind for failure in outcome.failures]) == (code, kinds), outcome.describe()
    assert (outcome.emulated, outcome.executed) == (True, False)
    assert all(failure.emulated for failure in outcome.failures)
    assert "the emulator" in outcome.describe()


def test_a_fault_names_its_line_and_comes_back_on_the_emulator(outcomes, tests):
    [failure] = outcomes["misaligned"].failures
    assert (failure.seen, failure.where) == ("CUDA_ERROR_MISALIGNED_ADDRESS", f"{tests}/misaligned.pass.cpp:6")
    assert failure.explanation in outcomes["misaligned"].describe() != ""
    assert "--gpu=off" in shlex.split(outcomes["misaligned"].reproduce)


def test_an_unknown_instruction_is_named_and_decides_nothing(outcomes):
    outcome = outcomes["unknown"]
    assert (outcome.code, outcome.not_run, outcome.emulated) == ("COMPILED", "no-device", False)
    assert "pmevent" in outcome.reason


def test_a_sweep_gets_its_smaller_grid_and_shows_its_size(outcomes):
    assert (outcomes["sweeps"].code, outcomes["sweeps"].swept) == ("EMULATED", 6000)
    assert "6,000 cases" in outcomes["sweeps"].describe()


@pytest.mark.usefixtures("short_budget")
def test_timeout_scales_the_budget(emulate, write_tests):
    slow = write_tests({"slow.pass.cpp": kernel(f"for (int n = 0; n != 999999; ++n) test::count_swept(1); {HOLDS}")})
    assert [emulate(slow, timeout=seconds)["slow"].code for seconds in (60, 6000)] == ["TIMEOUT", "EMULATED"]


def test_with_the_emulator_off_all_is_only_compiled(emulate, tests):
    assert {outcome.code for outcome in emulate(tests, emulate="off").values()} == {"COMPILED"}


def test_known_defects_apply(emulate, tests, tmp_path):
    listed = [str(tests / f"{name}.pass.cpp") for name in ("holds", "wrong")]
    entry = f'implementation = "cccl"\nreason = "listed"\nfails_with = ["seen: 1"]\ntests = {json.dumps(listed)}\n'
    known = write_files(tmp_path, {"known.toml": f"format = 2\n[[defect]]\n{entry}"}) / "known.toml"
    codes = {name: outcome.code for name, outcome in emulate(*listed, expectations=known).items()}
    assert codes == {"holds": "XPASS", "wrong": "XFAIL"}


def test_plain_lit_shows_it_apart_from_a_pass(lit, library, tests):
    run = lit(tests / "holds.pass.cpp", impl=library, modes="host,nvrtc", emulate="auto")
    assert (run.status, run.codes) == (0, {"holds.pass.cpp/host": "PASS", "holds.pass.cpp/nvrtc": "EMULATED"})


@pytest.fixture
def stand_in(tmp_path):
    def write(script):
        write_files(tmp_path, {"emulator": f"#!/bin/sh\n{script}\n"})
        (tmp_path / "emulator").chmod(0o755)
        return tmp_path / "emulator"

    return write


def test_a_crash_of_the_emulator_blames_nobody_and_is_not_cached(emulate, tests, stand_in, driver, tmp_path):
    program = stand_in(f"test -e {tmp_path}/mended && exec {driver.emulator}\nkill -SEGV $$")
    outcome = emulate(tests / "holds.pass.cpp", emulator=program)["holds"]
    assert (outcome.code, outcome.failures) == ("UNRESOLVED", [])
    assert "the emulator failed" in outcome.reason
    (tmp_path / "mended").touch()
    assert emulate(tests / "holds.pass.cpp", emulator=program)["holds"].code == "EMULATED"


def test_a_run_is_cached_until_something_that_it_depends_on_changes(emulate, write_tests, stand_in, driver, tmp_path):
    script = f"echo >> {tmp_path}/starts; exec {driver.emulator}"
    program, directory = stand_in(script), write_tests({"a.pass.cpp": kernel(HOLDS)})

    def starts(**params):
        (tmp_path / "starts").write_text("")
        assert emulate(directory, emulator=program, **params)["a"].code == "EMULATED"
        return len((tmp_path / "starts").read_text())

    assert [starts(), starts(), starts(seed=2), starts(timeout=61)] == [1, 0, 1, 1]
    for text in (
        kernel(HOLDS + HOLDS.replace("1", "7")),
        kernel(HOLDS, "// LAUNCH: grid=2\n"),
        kernel(HOLDS, "// LAUNCH: grid=3\n"),
    ):
        write_files(directory, {"a.pass.cpp": text})
        assert starts() == 1
    stand_in(f"{script} # another one")
    assert starts() == 1


def test_a_compiler_that_cannot_build_it_is_asked_once(tmp_path, stand_in):
    compiler = stand_in(f"echo >> {tmp_path}/starts; echo 'error: too old'; exit 1")
    (tmp_path / "run").mkdir()
    program = EmulatorProgram([str(compiler)], "old", Cache(tmp_path), tmp_path / "run")
    for _ in range(2):
        with pytest.raises(ConformError, match="cannot build the emulator: error: too old; try emulate=off"):
            program.locate()
    assert (tmp_path / "starts").read_text() == "\n"


def test_with_a_gpu_only_what_it_must_not_or_cannot_run_is_emulated(driver, library, write_tests):
    whole = "// WHOLE_PROGRAM:\n// TARGETS: sm_100+\n"
    heads = {"any": "", "blackwell": "// TARGETS: sm_100+\n", "dangerous": DANGEROUS, "whole": whole}
    directory = write_tests({f"{name}.pass.cpp": kernel(HOLDS, head) for name, head in heads.items()})
    with Session.open(Settings.from_params(driver.params(impl=library, modes="device", emulate="auto"))) as opened:
        session = replace(opened, gpu=Gpu("stand-in", Target.parse("sm_90"), ""))
        batches = plan(session, discover(session, [directory]))
    emulated = [case.path for batch in batches if any(each.emulated for each in batch.variants) for case in batch.cases]
    assert sorted(emulated) == [f"{directory}/{name}.pass.cpp" for name in ("blackwell", "dangerous")]


@pytest.mark.parametrize("emulation", ["auto", "off"])
def test_a_bundle_holds_no_code_of_a_dangerous_test(driver, library, write_tests, tmp_path, emulation):
    heads = {"safe": "", "dangerous": DANGEROUS}
    directory = write_tests(
        {f"{name}.pass.cpp": kernel(f'CHECK(test::opaque(0), "{name} code");', head) for name, head in heads.items()}
    )
    flags = as_flags(driver.params(impl=library, modes="nvrtc", emulate=emulation, gpu=None))
    assert command_line("build", "--for=sm_90", "-o", tmp_path / "bundle", "-j1", *flags, directory).status == 0
    with zipfile.ZipFile(tmp_path / "bundle") as archive:
        code = b"".join(archive.read(name) for name in archive.namelist() if name != "manifest.json")
    assert (b"safe code" in code, b"dangerous code" in code) == (True, False)
