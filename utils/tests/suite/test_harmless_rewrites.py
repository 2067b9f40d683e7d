"""The other side of mutation: a correct implementation that is written differently gets the same verdicts."""

import re

import pytest

from cccl_conform.implementations.header_text import read_header
from cccl_conform.model.kinds import Code
from cccl_conform.tools.mutation.asm import find_statements
from cccl_conform.tools.mutation.copies import edited
from cccl_conform.tools.mutation.mutant import Edit
from driving import ROOT

GENERATED = "cuda/__ptx/instructions/generated"
INTRINSICS = {
    "trap": ('asm volatile("trap;" : : :);', "__trap();"),
    "barrier_cluster": ('asm volatile("barrier.cluster.wait;" : : : "memory");', "__cluster_barrier_wait();"),
    "get_sreg": ('asm("mov.u32 %0, %%tid.x;" : "=r"(__sreg_value) : :);', "__sreg_value = threadIdx.x;"),
}
SAMPLE = {
    "nvrtc": [
        "ptx/barrier_cluster/*.compile.pass.cpp",
        "ptx/bfind/*.compile.pass.cpp",
        "ptx/elect_sync/*.lacking_target.fail.cpp",
        "ptx/get_sreg/*tid*.compile.pass.cpp",
        "ptx/mbarrier/mbarrier_try_wait*.compile.pass.cpp",
        "ptx/tcgen05_mma/tcgen05_mma.f16*.compile.pass.cpp",
        "ptx/trap/*.compile.pass.cpp",
        "ceil_div/values/huge_divisor.folded.compile.pass.cpp",
    ],
    "host": ["ceil_div/values/huge_divisor.pass.cpp", "offset_iterator/thrust/equality.pass.cpp"],
}


def respelt(asm):
    """The inputs in the opposite order, inside a scope, with other spacing and with misleading comments."""
    first, end = len(asm.outputs), len(asm.outputs) + len(asm.inputs)

    def renumber(reference):
        number = int(reference[1])
        return f"%{number if number < first else first + end - 1 - number}"

    template = re.sub(r"(?<!%)%(\d+)", renumber, asm.template).replace(", ", " ,\\t").replace("; ", " ;\\n")
    return asm._replace(template=f"/* exit; */ {{ {template} // trap;\\n}}", inputs=asm.inputs[::-1])


def rewrite_wrappers(copy):
    for family, (old, new) in INTRINSICS.items():
        copy.replace(f"{GENERATED}/{family}.h", old, new)
    for file in (copy.root / "cuda/__ptx").rglob("*.h"):
        header = read_header(copy.root, str(file.relative_to(copy.root)))
        statements = [each for definition in header.definitions for each in find_statements(header, definition)]
        text = edited(header.text, [Edit("", start, end, str(respelt(asm))) for start, end, asm in statements])
        file.write_text(
            re.sub(r"(\b__dest|\b__addr|P_OUT|PRED_\w+|__as_ptr_remote_dsmem|__b8_as_u32)\b", r"\1_2", text)
        )


def rewrite_formulas(copy):
    division = "cuda/__cmath/ceil_div.h"
    copy.replace(division, "(__a1 + __b1 - 1) / __b1", "__a1 / __b1 + (__a1 % __b1 != 0)")
    copy.replace(division, "_CUDA_VSTD::min(__a1, 1 + ((__a1 - 1) / __b1))", "__a1 ? (__a1 - 1) / __b1 + 1 : 0")
    copy.replace(division, "__res * __b1 != __a1", "__a1 % __b1 > 0").replace(division, "must be positive", "is < 1")
    iterator = "thrust/iterator/offset_iterator.h"
    copy.replace(iterator, "m_offset", "m_shift").replace(iterator, "offset_value", "shift")
    copy.replace(iterator, "*(this->base() + shift())", "*(shift() + this->base())")
    copy.replace(iterator, "this->base() + shift() == other.base() + other.shift()", "distance_to(other) == 0")


@pytest.fixture(scope="module")
def rewritten(copy_cccl):
    copy = copy_cccl()
    rewrite_wrappers(copy)
    rewrite_formulas(copy)
    return copy


def assert_same_verdicts(judge, rewritten, paths, **params):
    before, after = judge(*paths, **params), judge(*paths, impl=rewritten, **params)
    changed = [f"{name}\n{after[name].describe()}" for name in before if after[name].code is not before[name].code]
    assert not changed, f"{len(changed)} changed:\n" + "\n".join(changed[:10])
    assert sum(outcome.code is Code.PASS for outcome in after.values()) > len(after) / 4


@pytest.mark.parametrize("mode", ["host", pytest.param("nvrtc", marks=pytest.mark.slow)])
def test_a_sample_keeps_its_verdicts(judge, rewritten, mode):
    found = [sorted((ROOT / "test").glob(pattern)) for pattern in SAMPLE[mode]]
    assert all(found)
    assert_same_verdicts(judge, rewritten, [path for paths in found for path in paths], modes=mode)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["host", "device", "nvrtc"])
def test_the_whole_suite_keeps_its_verdicts(judge, rewritten, mode):
    assert_same_verdicts(judge, rewritten, ["test"], modes=mode, gpu="auto")
