"""For each known defect that an audit can see, code that reaches it is marked, and a sound neighbour is not."""

import json
from collections import defaultdict
from typing import NamedTuple

import pytest

from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.implementations.reach import Known, reaches
from gating import command_line

HEAD = """\
#include <cuda_fp16.h>
#include <{header}>
namespace cuda::ptx {{}}
using namespace cuda::ptx;
using u32 = unsigned; using u64 = cuda::std::uint64_t; using i64 = cuda::std::int64_t;
struct Bytes {{ char b[4]; }};
struct alignas(4) Word {{ char b[4]; }};
struct Same {{ __host__ __device__ int operator()(int x) const {{ return x; }} }};
struct Ignore {{ __host__ __device__ void operator()(long, int) const {{}} }};
"""
ASSERTIONS = ("-DCCCL_ENABLE_ASSERTIONS",)
MMA = "cta_group_1, 1u, u64(2), u64(3), 4u, true"
SCALED = "(kind_mxf8f6f4, cta_group_1, 1u, u64(2), u64(3), 4u, 5u, 6u, true)"
COPY = "cp_async_bulk(space_cluster, space_global, p, p, 16u, (u64*)p"
REDUCE = "cp_reduce_async_bulk(space_global, space_shared, op_add, ({0}*)p, ({0}*)p, 16u)"
STRIDED = "auto it = cuda::make_strided_iterator(p, {}); *p = it < it + 1"
TUPLE = "thrust::make_zip_iterator(p, p + 4)"


class Example(NamedTuple):
    release: str
    header: str
    reaching: str
    sound: str
    arch: str = "sm_90"
    flags: tuple = ()
    sound_flags: tuple | None = None  # if they differ
    side: str = "kernel"  # or "host", or the side of the reaching code and then that of the sound one


EXAMPLES = {
    "bfind is ambiguous": Example("3.0.1", "cuda/ptx", "*p = bfind(long(*p))", "*p = bfind(i64(*p))"),
    "shr shifts zeros into": Example(
        "3.0.1", "cuda/ptx", "*p = shr(long(*p), 1u)", "*p = shr(*p, 1u) + shr(u64(*p), 1u)"
    ),
    "shfl_sync converts": Example(
        "3.0.1", "cuda/ptx", "*p = shfl_sync_bfly(1.5f, 1, 31, ~0u)", "*p = shfl_sync_bfly(*p, 1, 31, ~0u)"
    ),
    "an assertion in shfl_sync rejects": Example(
        "3.0.1", "cuda/ptx", *["*p = shfl_sync_down(*p, 1, 31, ~0u)"] * 2, flags=ASSERTIONS, sound_flags=()
    ),
    "an assertion in shfl_sync_idx": Example(
        "3.0.1",
        "cuda/ptx",
        "*p = shfl_sync_idx(*p, 1, 31, ~0u)",
        "*p = shfl_sync_down(*p, 1, 31, ~0u)",
        flags=ASSERTIONS,
    ),
    "an assertion in shfl_sync_up": Example(
        "3.5.0", "cuda/ptx", "*p = shfl_sync_up(*p, 1, 0, ~0u)", "*p = shfl_sync_down(*p, 1, 31, ~0u)", flags=ASSERTIONS
    ),
    "tcgen05_ld and": Example(
        "3.5.0", "cuda/ptx", "float a[1]; tcgen05_ld_16x64b(a, 0u)", "u32 a[1]; tcgen05_ld_16x64b(a, 0u)", "sm_100a"
    ),
    "cp_async_mbarrier_arrive gives": Example(
        "3.5.0", "cuda/ptx", "cp_async_mbarrier_arrive((u64*)p)", "*p = mbarrier_arrive((u64*)p)"
    ),
    "get_sreg_smid": Example("3.0.1", "cuda/ptx", "*p = get_sreg_smid()", "*p = get_sreg_laneid()"),
    "the tmem_a wrappers": Example(
        "3.0.1",
        "cuda/ptx",
        f"tcgen05_mma_block_scale_vec_1x_tmem_a{SCALED}",
        f"tcgen05_mma_block_scale_vec_1x{SCALED}",
        "sm_100a",
    ),
    "tcgen05_mma and tcgen05_mma_ws": Example(
        "3.3.4", "cuda/ptx", f"tcgen05_mma(kind_i8, {MMA})", f"tcgen05_mma(kind_f16, {MMA})", "sm_100a"
    ),
    "tcgen05_mma is ambiguous": Example(
        "3.5.0", "cuda/ptx", f"tcgen05_mma(kind_f16, {MMA})", f"tcgen05_mma(kind_f16, {MMA}, n32_t<1>())", "sm_100a"
    ),
    "cp_reduce_async_bulk is never": Example("2.8.2", "cuda/ptx", REDUCE.format("__half"), REDUCE.format("u32")),
    "the guards of the Hopper": Example("3.0.1", "cuda/ptx", "tcgen05_wait_ld()", "*p = get_sreg_laneid()", "sm_103a"),
    "the guards of the multicast": Example("3.3.4", "cuda/ptx", f"{COPY}, (unsigned short)1)", f"{COPY})", "sm_103a"),
    "st, st_async": Example(
        "3.5.0", "cuda/ptx", "st(space_global, (Bytes*)p, Bytes())", "st(space_global, (Word*)p, Word())"
    ),
    "ceil_div with a signed": Example(
        "2.8.2", "cuda/cmath", "*p = cuda::ceil_div(*p, 4u)", "*p = cuda::ceil_div(*p, 4)"
    ),
    "ipow gives 0": Example("3.5.0", "cuda/cmath", "*p = cuda::ipow(2u, *p)", "*p = cuda::isqrt(*p)"),
    "with assertions on, next_power": Example(
        "3.5.0",
        "cuda/cmath",
        "*p = cuda::next_power_of_two(u32(*p))",
        "*p = cuda::next_power_of_two(*p)",
        flags=ASSERTIONS,
    ),
    "fast_mod_div of 8 or 16": Example(
        "3.5.0",
        "cuda/cmath",
        "*p = short(*p) / cuda::fast_mod_div<unsigned short>(3)",
        "*p = *p / cuda::fast_mod_div<int>(3)",
    ),
    "on the host, fast_mod_div": Example(
        "3.3.4", "cuda/cmath", *["*p = *p / cuda::fast_mod_div<u64>(*p)"] * 2, side="host kernel"
    ),
    "fast_mod_div<long> rejects": Example(
        "3.3.4",
        "cuda/cmath",
        "*p = 1LL / cuda::fast_mod_div<long>(3)",
        "*p = 1L / cuda::fast_mod_div<long>(3)",
        side="kernel kernel",
    ),
    "fast_mod_div<T, true>": Example(
        "3.2.0", "cuda/cmath", "*p = *p / cuda::fast_mod_div<int, true>(3)", "*p = *p / cuda::fast_mod_div<int>(3)"
    ),
    "with CCCL_DISABLE_INT128_SUPPORT, fast": Example(
        "3.1.4",
        "cuda/cmath",
        "*p = 1L / cuda::fast_mod_div<long>(3)",
        "*p = 1 / cuda::fast_mod_div<int>(3)",
        flags=("-DCCCL_DISABLE_INT128_SUPPORT",),
    ),
    "in device code, add_overflow": Example(
        "3.5.0", "cuda/numeric", *["*p = cuda::add_overflow<int>(*p, 7u).overflow"] * 2, side="kernel host"
    ),
    "in device code, sub_overflow": Example(
        "3.5.0",
        "cuda/numeric",
        "*p = cuda::sub_overflow<int>(7u, *p).overflow",
        "*p = cuda::sub_overflow<int>(*p, 7u).overflow",
    ),
    "div_overflow reports": Example(
        "3.5.0", "cuda/numeric", "*p = cuda::div_overflow(*p, 2u).overflow", "*p = cuda::div_overflow(*p, 2).overflow"
    ),
    "div_overflow loses": Example(
        "3.5.0",
        "cuda/numeric",
        "*p = cuda::div_overflow<u64>(*p, 2u).value",
        "*p = cuda::div_overflow<i64>(*p, 2u).value",
    ),
    "cuda::discard_iterator subtracts": Example(
        "3.5.0",
        "cuda/iterator",
        "cuda::discard_iterator it; *p = (it + 5) - it",
        "cuda::discard_iterator it; *(it - 5) = *p",
    ),
    "cuda::tabulate_output_iterator subtracts": Example(
        "3.3.4",
        "cuda/iterator",
        "auto it = cuda::make_tabulate_output_iterator(Ignore()); *p = (it + 5) - it",
        "auto it = cuda::make_tabulate_output_iterator(Ignore()); it[5] = *p",
    ),
    "cuda::strided_iterator with a negative": Example(
        "3.5.0", "cuda/iterator", STRIDED.format("-2"), STRIDED.format("2u")
    ),
    "cuda::constant_iterator returns": Example(
        "3.3.4",
        "cuda/iterator",
        "*p = *cuda::std::reverse_iterator(cuda::constant_iterator(4) + 1)",
        "*p = *cuda::std::reverse_iterator(cuda::counting_iterator(4))",
    ),
    "thrust::counting_iterator with a stride": Example(
        "3.5.0",
        "thrust/iterator/counting_iterator.h",
        "auto it = thrust::make_counting_iterator(0, 2); *p = (it + 1) - it",
        "auto it = thrust::make_counting_iterator(0); *p = (it + 1) - it",
    ),
    "cuda::std::distance counts": Example(
        "3.5.0",
        "list>\n#include <thrust/iterator/zip_iterator.h",
        "std::list<int> all(2); auto it = thrust::make_zip_iterator(all.begin()); *p = cuda::std::distance(it, it)",
        f"*p = cuda::std::distance({TUPLE}, {TUPLE})",
        side="host",
    ),
    "swap of two named references": Example(
        "3.0.1",
        "thrust/reverse.h>\n#include <thrust/iterator/zip_iterator.h",
        f"thrust::reverse({TUPLE}, {TUPLE} + 4)",
        "thrust::reverse(p, p + 4)",
        side="host",
    ),
    "thrust::reverse over a thrust::transform": Example(
        "3.0.1",
        "thrust/reverse.h>\n#include <thrust/iterator/transform_input_output_iterator.h",
        "auto it = thrust::make_transform_input_output_iterator(p, Same(), Same()); thrust::reverse(it, it + 4)",
        "thrust::reverse(p, p + 4)",
        side="host",
    ),
}
# No wheel has the first, and the second is of a compiler that an audit does not use.
WITHOUT_EXAMPLE = ("cta_group_2 is defined", "with clang 22 the wrappers")


def write(path, example, statement, side):
    head = HEAD.format(header=example.header)
    path.write_text(f"{head}{'__global__ ' if side == 'kernel' else ''}void use(int* p)\n{{ {statement}; }}\n")
    return head.count("\n") + 2


def groups():
    """Examples that share a release and flags are audited together."""
    found = defaultdict(list)
    for defect, example in EXAMPLES.items():
        sides = example.side.split()
        mode = "nvrtc" if sides == ["kernel"] else "device"
        sound_flags = example.flags if example.sound_flags is None else example.sound_flags
        found[example.release, mode, example.arch, example.flags].append((defect, True, sides[0]))
        found[example.release, mode, example.arch, sound_flags].append((defect, False, sides[-1]))
    quick = (("3.0.1", "nvrtc", "sm_90", ()), ("3.3.4", "nvrtc", "sm_100a", ()))
    marks = {key: [] if key in quick else [pytest.mark.slow] for key in found}
    return [
        pytest.param(*key, cases, id="-".join([*key[:3], *key[3]]), marks=marks[key]) for key, cases in found.items()
    ]


@pytest.mark.parametrize(("version", "mode", "arch", "flags", "cases"), groups())
def test_only_the_reaching_code_is_marked(version, mode, arch, flags, cases, release, tmp_path, build_cache):
    expected = {}
    for index, (defect, reaching, side) in enumerate(cases):
        example, file = EXAMPLES[defect], tmp_path / f"k{index}.cu"
        line = write(file, example, example.reaching if reaching else example.sound, side)
        expected[defect, str(file)] = [line] if reaching else []
    options = ["--impl", release(version), "--modes", mode, "--arch", arch, "--cache", build_cache, *flags]
    said = command_line("audit", *options, "--json", tmp_path / "audit.json", tmp_path)
    report = json.loads((tmp_path / "audit.json").read_text())
    marked = [(item["title"], place) for item in report["reaches"] for place in item["places"]]
    seen = {
        (defect, file): [place["line"] for title, place in marked if title.startswith(defect) and place["file"] == file]
        for defect, file in expected
    }
    assert seen == expected, said.out
    sound = {file for (_, file), lines in expected.items() if not lines}
    assert not [item for item in report["breaks"] + report["unjudged"] if item["places"][0]["file"] in sound], said.out


def test_each_entry_is_of_one_defect_and_has_an_example():
    reasons = {each.reason for each in Expectations.load(SHIPPED).defects if each.implementation == "cccl"}
    for reach in reaches():
        [reason] = [each for each in reasons if each.startswith(reach.defect)]
        assert reason.startswith((*EXAMPLES, *WITHOUT_EXAMPLE)), reason


def test_each_defect_of_a_function_or_wrapper_has_an_entry():
    shipped = Known.among(Expectations.load(SHIPPED).defects)
    lacking = [each for each in shipped if not each.reach]
    others = [
        each.reason for each in lacking if not each.entries[0].tests[0].startswith(("test/headers", "test/iterator"))
    ]
    # Nothing that a correct program does can reach this one.
    assert others == ["ilog2, ceil_ilog2 and ilog10 lack their documented [[nodiscard]]"]
