"""Which tests share a translation unit, in which builds each is compiled, and when a draft is enough."""

from dataclasses import replace

import psutil
import pytest

from cccl_conform.backends.compilers import nvcc, ptxas
from cccl_conform.backends.devices.gpu import Gpu
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from cccl_conform.model.targets import Target
from specimens import MODES, runs, whole_program, write_library

HOLDS = "CHECK_EQ(cuda::twice(test::opaque(2)), 4);"
ALL_BUILDS = "// BUILDS: optimised, assertions, debug\n"
ON_A_DEVICE = pytest.mark.parametrize("mode", [pytest.param("device", marks=pytest.mark.slow), "nvrtc"])


def running(body="", head=""):
    return runs(f"{HOLDS}\n{body}\nreturn 0;", "PASS", head=head).text


def refusing(macro, head):
    return running(f"#ifdef {macro}\nundeclared();\n#endif", head)


def failed_builds(outcomes):
    return {name.partition(".")[0]: [each.build for each in outcome.failures] for name, outcome in outcomes.items()}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"))


@pytest.fixture
def open_session(driver, library):
    return lambda **params: Session.open(Settings.from_params(driver.params(impl=library, **params)))


@pytest.fixture
def needs_drafts(open_session, mode):
    with open_session(modes=mode) as session:
        if not session.toolchain.compilers[mode].builds_drafts:
            pytest.skip("needs CUDA 13")


@pytest.mark.parametrize("mode", MODES)
def test_a_test_gets_its_own_builds_and_none_of_a_neighbours(judge, open_session, write_tests, library, mode):
    tests = write_tests(
        {
            "all.pass.cpp": refusing("CCCL_ENABLE_ASSERTIONS", ALL_BUILDS),
            "optimised.pass.cpp": refusing("CCCL_ENABLE_ASSERTIONS", "// BUILDS: optimised\n"),
            "sound.pass.cpp": running(head="// BUILDS: assertions\n"),
        }
    )
    with open_session(modes=mode) as session:
        assert [len(batch.cases) for batch in plan(session, discover(session, [tests]))] == [3]
    assert failed_builds(judge(tests, impl=library, modes=mode)) == {
        "all": ["assertions"],
        "optimised": [],
        "sound": [],
    }


@pytest.mark.parametrize(("arch", "sizes"), [("sm_90", [1, 1]), ("sm_80", [2])])
def test_a_known_defect_keeps_to_itself_only_on_its_targets(open_session, write_tests, arch, sizes):
    listing = """
        format = 1
        [[defect]]
        implementation = "cccl"
        reason = "wrong on Hopper"
        fails_with = ["does not compile"]
        targets = ["sm_90"]
        tests = ["{}/listed.compile.pass.cpp"]
    """
    tests = write_tests({f"{name}.compile.pass.cpp": "#include <cuda/other>\n" for name in ("listed", "sound")})
    defects = write_tests({"defects.toml": listing.format(tests)}) / "defects.toml"
    with open_session(modes="nvrtc", arch=arch, expectations=defects) as session:
        assert [len(batch.cases) for batch in plan(session, discover(session, [tests]))] == sizes


@ON_A_DEVICE
@pytest.mark.usefixtures("needs_drafts")
@pytest.mark.parametrize(
    ("gpu", "expected"),
    [
        (None, {"any": ["optimised", "assertions"], "blackwell": ["optimised"], "probe": []}),
        ("sm_90", {"any": [], "blackwell": ["optimised"], "probe": []}),
    ],
)
def test_only_code_that_nothing_can_run_is_a_draft(open_session, write_tests, monkeypatch, mode, gpu, expected):
    monkeypatch.setattr(nvcc, "_DRAFT", "-DDRAFT")
    tests = write_tests(
        {
            "any.pass.cpp": refusing("DRAFT", ALL_BUILDS),
            "blackwell.pass.cpp": refusing("DRAFT", "// TARGETS: sm_100+\n// BUILDS: optimised\n"),
            "probe.compile.pass.cpp": "#ifdef DRAFT\nint broken = undeclared;\n#endif\n",
        }
    )
    with open_session(modes=mode, cache="none") as opened:
        session = replace(opened, gpu=gpu and Gpu("stand-in", Target.parse(gpu), ""))
        worker = Worker(session)
        prepared = [each for batch in plan(session, discover(session, [tests])) for each in worker.prepare(batch)]
        worker.close()
    assert failed_builds({each.outcome.name.removeprefix(f"{tests}/"): each.outcome for each in prepared}) == expected


@ON_A_DEVICE
@pytest.mark.usefixtures("needs_drafts")
def test_a_cached_draft_is_never_run(open_session, write_tests, mode):
    tests = write_tests({"any.pass.cpp": running(head="// TARGETS: sm_90\n// BUILDS: optimised\n")})
    cached = []
    for gpu in (None, None, Gpu("stand-in", Target.parse("sm_90"), "")):
        with open_session(modes=mode) as opened:
            session = replace(opened, gpu=gpu)
            worker = Worker(session)
            [batch] = plan(session, discover(session, [tests]))
            cached += [each.outcome.cached for each in worker.prepare(batch)]
            worker.close()
    assert cached == [False, True, False]


def test_a_worker_holds_no_idle_nvrtc_beside_another_compiler(open_session, write_tests):
    tests = write_tests({"any.compile.pass.cpp": "static_assert(sizeof(int) == 4);\n"})
    with open_session(modes="host,nvrtc", cache="none") as session:
        batches = {batch.cases[0].mode: batch for batch in plan(session, discover(session, [tests]))}
        worker, earlier, held = Worker(session), set(psutil.Process().children()), []
        for mode in ("nvrtc", "host"):
            worker.prepare(batches[mode])
            held.append(len(set(psutil.Process().children()) - earlier))
        worker.close()
    assert held == [1, 0]


@ON_A_DEVICE
@pytest.mark.usefixtures("needs_drafts")
def test_an_error_of_the_draft_alone_blames_nobody(judge, write_tests, library, monkeypatch, mode):
    monkeypatch.setattr(ptxas, "DRAFT", "--no-such-option")
    tests = write_tests({"kernel.pass.cpp": running(), "whole.pass.cpp": whole_program("CHECK(true);", "PASS").text})
    outcomes = judge(tests, impl=library, modes=mode, cache="none")
    assert {outcome.code.value for outcome in outcomes.values()} == {"COMPILED"}


@ON_A_DEVICE
@pytest.mark.parametrize(("emulate", "build"), [("off", "optimised"), ("auto", "optimised"), ("auto", "debug")])
def test_no_short_cut_hides_an_error_that_comes_after_the_front_end(judge, write_tests, library, mode, emulate, build):
    calls = {"garbled": "cuda::garbled();", "unresolved": "cuda::guarded();", "late": "cuda::on_hopper();", "sound": ""}
    tests = write_tests({f"{name}.pass.cpp": running(call, f"// BUILDS: {build}\n") for name, call in calls.items()})
    outcomes = judge(tests, impl=library, modes=mode, arch="sm_80", emulate=emulate)
    kinds = {name.partition(".")[0]: {each.kind for each in outcome.failures} for name, outcome in outcomes.items()}
    assert kinds == {"garbled": {"assemble"}, "unresolved": {"assemble"}, "late": {"assemble"}, "sound": set()}


def test_the_batches_that_need_a_gpu_do_not_all_start_together(open_session, write_tests):
    alone = "// BUILT_ALONE:\n"
    files = {f"runs_{number}.pass.cpp": running(head=alone) for number in range(6)}
    files |= {f"compiles_{number}.compile.pass.cpp": f"{alone}int declared();\n" for number in range(6)}
    with open_session(modes="nvrtc") as opened:
        session = replace(opened, gpu=Gpu("stand-in", Target.parse("sm_90"), ""))
        batches = plan(session, discover(session, [write_tests(files)]))
    needs_gpu = [batch.cases[0].source.runs for batch in batches]
    assert len(needs_gpu) == 12
    assert sum(needs_gpu[:6]) == 3
    assert not needs_gpu[-1]
