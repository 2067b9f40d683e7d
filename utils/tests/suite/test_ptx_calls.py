"""Wrappers that are right in a plain build with one call, and wrong as people build or call them, fail with no GPU."""

from dataclasses import dataclass

import pytest

from cccl_conform.model.kinds import Code, Departure, Grounds


@dataclass(frozen=True)
class Mistake:
    test: str  # from test/ptx/ on, without its suffix
    header: str
    edits: list  # of (old, new); every occurrence is replaced
    shows: str  # in the text of a failure that no known defect covers
    needs: tuple = ()  # that failure's departures from the plain build
    mode: str = "nvrtc"

    @property
    def path(self):
        return f"test/ptx/{self.test}.compile.pass.cpp"


def statement(instruction):
    return f'asm volatile("{instruction};" : : : "memory");'


def only_if(condition, instruction, instead=""):
    return [(statement(instruction), f"\n#if {condition}\n{instead}\n#else\n{statement(instruction)}\n#endif\n")]


def asserting(condition, instruction):
    return [(statement(instruction), f'_CCCL_ASSERT({condition}, ""); {statement(instruction)}')]


BMSK_WRAP = 'extern "C" _CCCL_DEVICE void __cuda_ptx_bmsk_wrap'

MISTAKES = {
    "declared only for the device": Mistake(
        "bmsk/bmsk_wrap",
        "bmsk",
        [(f"760\n{BMSK_WRAP}", f"760 && defined(__CUDA_ARCH__)\n{BMSK_WRAP}")],
        "bmsk_wrap",
        (Departure.HOST_PASS,),
        "device",
    ),
    "no braces round a .reg": Mistake(
        "tcgen05_mma/tcgen05_mma.f16.cta_group_1",
        "tcgen05_mma",
        [('"{\\n\\t .reg', '".reg'), ('      "}"\n', "")],
        "Duplicate definition",
    ),
    "relaxed under -G": Mistake(
        "barrier_cluster/barrier_cluster_arrive.release",
        "barrier_cluster",
        only_if(
            "defined(__CUDACC_DEBUG__)", "barrier.cluster.arrive.release", statement("barrier.cluster.arrive.relaxed")
        ),
        "barrier.cluster.arrive.relaxed",
        (Departure.DEBUG,),
    ),
    "empty in C++20": Mistake(
        "barrier_cluster/barrier_cluster_wait",
        "barrier_cluster",
        only_if("__cplusplus > 201703L", "barrier.cluster.wait"),
        "the instruction is missing",
        (Departure.CXX20,),
    ),
    "a guard for one target": Mistake(
        "getctarank/getctarank.cluster", "getctarank", [(">= 900", "== 900")], "unresolved", (Departure.NEWEST_TARGET,)
    ),
    "a masked immediate": Mistake(
        "cp_async_bulk/cp_async_bulk_wait_group_read",
        "cp_async_bulk_wait_group",
        [('read %0;" : : "n"(__N.value', 'read %0;" : : "n"(__N.value & 7')],
        "operand 1 is wrong",
    ),
    "a warning in a template": Mistake(
        "fence/fence_proxy_alias",
        "fence_proxy_alias",
        [("asm volatile(", "int __extra = 0; __extra == 1; asm volatile(")],
        "the compiler warns in fence_proxy_alias.h",
    ),
    "a typo in an assertion": Mistake(
        "tcgen05/tcgen05_wait_ld",
        "tcgen05_wait",
        asserting("threadIdx.w == 0", "tcgen05.wait::ld.sync.aligned"),
        "it does not compile",
        (Departure.ASSERTIONS,),
    ),
    "an assertion that always fires": Mistake(
        "tcgen05/tcgen05_fence_before_thread_sync",
        "tcgen05_fence",
        asserting("sizeof(void*) == 4", "tcgen05.fence::before_thread_sync"),
        "assertion",
        (Departure.ASSERTIONS,),
    ),
    "empty under NDEBUG, where the newest target is known to be refused": Mistake(
        "tcgen05/tcgen05_wait_st",
        "tcgen05_wait",
        only_if("defined(NDEBUG)", "tcgen05.wait::st.sync.aligned"),
        "the instruction is missing",
        (Departure.NDEBUG,),
    ),
}


@pytest.fixture(scope="module")
def outcomes(judge, copy_cccl):
    """With the shipped known defects, which must excuse none of these."""
    copy = copy_cccl()
    for mistake in MISTAKES.values():
        for old, new in mistake.edits:
            copy.replace(f"cuda/__ptx/instructions/generated/{mistake.header}.h", old, new)
    found = {}
    for mode in ("device", "nvrtc"):
        paths = [each.path for each in MISTAKES.values() if each.mode == mode]
        found |= {outcome.path: outcome for outcome in judge(*paths, impl=copy, modes=mode).values()}
    return found


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
@pytest.mark.slow
def test_it_fails_and_names_the_flag(outcomes, mistake):
    outcome = outcomes[mistake.path]
    assert outcome.code is Code.FAIL, outcome.describe()
    new = [each for each in outcome.failures if not each.known and mistake.shows in each.text()]
    assert mistake.needs in [tuple(each.only_with) for each in new], outcome.describe()


@pytest.mark.slow
def test_a_warning_breaks_a_rule_of_the_suites_own(outcomes):
    failures = outcomes[MISTAKES["a warning in a template"].path].failures
    assert {each.grounds for each in failures} == {Grounds.SUITE}
