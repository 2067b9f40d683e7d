"""The checks of the catalogue against ptxas and against implementations, and the power of its tests."""

import re
import textwrap

import pytest

from cccl_conform import cli
from cccl_conform.base.versions import Version
from cccl_conform.engine.session import Session
from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.model.kinds import Code, Departure, FailureKind, Mode
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.settings import Settings
from cccl_conform.tools.catalogue.evidence import Evidence, forms_used
from cccl_conform.tools.catalogue.loading import load_catalogue
from cccl_conform.tools.catalogue.pages import coverage_page
from driving import ROOT, write_files

GENERATED = "cuda/__ptx/instructions/generated"
BREV = """
template <class T, cuda::std::enable_if_t<sizeof(T) == {size}, bool> = true>
__device__ T brev(T a)
{{
  {word} bits;
  memcpy(&bits, &a, {size});
  asm("brev.b{bits} %0, %0;" : "+{constraint}"(bits));
  memcpy(&a, &bits, {size});
  return a;
}}
"""


@pytest.fixture(scope="module")
def families():
    return load_catalogue()


@pytest.fixture
def command(capsys):
    """The exit status and the output."""
    return lambda *arguments: (cli.main(list(map(str, arguments))), capsys.readouterr().out)


@pytest.mark.slow
def test_ptxas_agrees_with_the_catalogue(command):
    status, output = command("assemble")
    assert status == 0, output
    assert int(re.search(r"(\d+) forms assemble", output)[1]) > 2000


def test_ptxas_contradicts_each_wrong_claim(command, tmp_path):
    entries = [
        ("forms", "fence.sc.cluster;", 'targets = "sm_80+"\nisa = "7.8"'),
        ("forms", "fence.sc.gpu;", 'targets = "sm_80+"'),
        ("forms", "fence.proxy.async;", 'targets = "sm_90+"'),
        ("forms", "fence.sc.nowhere;", ""),
        ("illegal", "fence.sc.sys;", ""),
    ]
    text = 'format = 1\nsummary = "Wrong."\nsince = "3.0"\nisa = "6.0"\neffects = "none"\n' + "".join(
        f'[[{kind}]]\nwrapper = "void f{index}()"\nptx = "{ptx}"\n{facts}\n'
        for index, (kind, ptx, facts) in enumerate(entries)
    )
    write_files(tmp_path, {"wrong.toml": text})
    status, output = command("assemble", "--families", tmp_path)
    assert status == 1
    assert "fence.sc.cluster: ptxas refuses it on sm_80 sm_86" in output
    assert "fence.sc.gpu: ptxas also accepts it on sm_75\n" in output
    assert "fence.proxy.async: ptxas refuses it with PTX ISA 7.8 on sm_90" in output
    assert "fence.sc.nowhere: ptxas refuses it on sm_75" in output
    assert "fence.sc.sys: it is listed as illegal, but ptxas accepts it" in output


def test_the_catalogue_lacks_nothing_of_the_toolkits_cccl(command):
    status, output = command("completeness")
    assert status == 0, output


@pytest.mark.slow
@pytest.mark.parametrize("version", ["2.8.5", "3.0.1", "3.1.4", "3.2.0", "3.5.0"])
def test_the_catalogue_lacks_nothing_of_a_release(command, release, version):
    status, output = command("completeness", "--impl", release(version))
    assert status == 0, output


def test_completeness_reports_each_kind_of_addition(command, copy_cccl):
    additions = """
        __device__ inline void brand_new(uint32_t a) { if (a) { asm(""); } }
        template <typename = void> __device__ void bfind(uint16_t a) {}
        template <class B, enable_if_t<sizeof(B) == 1, bool> = true> __device__ B shl(B a, uint32_t b) { return a; }
        template <typename = void> __device__ void getctarank(space_global_t, const void* p = {}) {}
        template <class B> __device__ void tcgen05_ld_32x32b(B (&out)[3], uint32_t taddr) {}
        // __device__ void only_a_comment() {}
        __device__ inline void __private_helper() {}
    """
    cccl = copy_cccl().replace(f"{GENERATED}/trap.h", "#endif // _CUDA", f"{additions}\n#endif // _CUDA")
    cccl.replace(
        f"{GENERATED}/mbarrier_expect_tx.h", "__scope == scope_cta", "__scope == scope_gpu || __scope == scope_cta"
    )
    status, output = command("completeness", "--impl", cccl)
    found = re.findall(r"\.h:\d+: (\w+)\(.*\)(.*)", output)
    assert status == 1
    assert sorted(found) == [
        ("bfind", ""),
        ("brand_new", ""),
        ("getctarank", ""),
        *[("mbarrier_expect_tx", " with scope_gpu")] * 2,
        ("shl", ""),
        ("tcgen05_ld_32x32b", ""),
    ]


@pytest.mark.slow
def test_the_recipe_for_a_new_family_works(command, copy_cccl, judge, tmp_path):
    recipe = re.search(r"```toml\n(.*?) *```", (ROOT / "docs/contributing/catalogue.md").read_text(), re.DOTALL)[1]
    write_files(tmp_path, {"families/brev.toml": textwrap.dedent(recipe)})
    wrappers = BREV.format(size=4, word="unsigned", bits=32, constraint="r")
    wrappers += BREV.format(size=8, word="unsigned long long", bits=64, constraint="l")
    cccl = copy_cccl().replace(f"{GENERATED}/trap.h", "#endif // _CUDA", f"{wrappers}\n#endif // _CUDA")
    catalogue = f"--families={tmp_path / 'families'}"

    assert command("completeness", "--impl", cccl)[1].count(": brev(T a)") == 2
    assert ": brev(" not in command("completeness", "--impl", cccl, catalogue)[1]
    assert command("assemble", catalogue)[0] == 0
    assert command("generate", catalogue, "--output", tmp_path / "out")[0] == 0
    outcomes = judge(tmp_path / "out", impl=cccl, modes="nvrtc")
    assert {"brev/brev.b64.double.compile.pass.cpp/nvrtc", "brev/brev.illegal.fail.cpp/nvrtc"} <= outcomes.keys()
    assert {outcome.code for outcome in outcomes.values()} == {Code.PASS}


# For each kind of generated test: a header, a fault in it, and the test that has to notice.
FAULTS = [
    ("bfind.h", "bfind.shiftamt.s64 %0", "bfind.shiftamt.u64 %0", "bfind/bfind_shiftamt.s64.compile.pass.cpp"),
    ("bmsk.h", "uint32_t bmsk_wrap(_CUDA", "int32_t bmsk_wrap(_CUDA", "bmsk/bmsk_wrap.compile.pass.cpp"),
    (
        "cp_async_bulk_wait_group.h",
        '"n"(__N.value)',
        '"n"(0)',
        "cp_async_bulk/cp_async_bulk_wait_group.compile.pass.cpp",
    ),
    (
        "prmt.h",
        "*reinterpret_cast<const _CUDA_VSTD::int32_t*>(&__a_reg)",
        "(int) __a_reg",
        "prmt/prmt.float.compile.pass.cpp",
    ),
    (
        "get_sreg.h",
        'asm volatile("mov.u32 %0, %%clock;"',
        'asm("mov.u32 %0, %%clock;"',
        "get_sreg/get_sreg_clock.compile.pass.cpp",
    ),
    ("mbarrier_arrive_no_complete.h", ': "memory"', ":", "mbarrier/mbarrier_arrive_no_complete.compile.pass.cpp"),
    ("ld.h", ': "memory"', ":", "ld/ld.global.b32.compile.pass.cpp"),
    (
        "fence_mbarrier_init.h",
        "__CUDA_ARCH__ >= 900",
        "__CUDA_ARCH__ >= 800",
        "fence/fence_mbarrier_init.lacking_target.fail.cpp",
    ),
    ("multimem_st.h", "__sem == sem_release", "__sem != sem_relaxed", "multimem/multimem_st.illegal.fail.cpp"),
    (
        "tensormap_replace.h",
        "sizeof(_B64) == 8",
        "sizeof(_B64) >= 8",
        "tensormap/tensormap_replace_global_address.wrong_size.fail.cpp",
    ),
    (
        "mbarrier_init.h",
        "mbarrier_init(_CUDA_VSTD::uint64_t*",
        "mbarrier_init(void*",
        "mbarrier/mbarrier_init.narrow_barrier.sm_80.isa_7_0.since_2_8.fail.cpp",
    ),
    ("st_bulk.h", "st_bulk(void*", "st_bulk(const void*", "st_bulk/st_bulk.const_destination.fail.cpp"),
    ("../shfl_sync.h", "_CCCL_NODISCARD", "", "shfl_sync/shfl_sync_up.nodiscard.fail.cpp"),
]


@pytest.mark.slow
def test_each_kind_of_generated_test_notices_its_fault(judge, copy_cccl):
    cccl = copy_cccl()
    for header, old, new, _ in FAULTS:
        cccl.replace(f"{GENERATED}/{header}", old, new)
    paths = [f"test/ptx/{test}" for *_, test in FAULTS]
    sound, faulty = (judge(*paths, modes="nvrtc", expectations="none", impl=impl) for impl in (None, cccl))
    assert {name: outcome.code for name, outcome in sound.items()} == dict.fromkeys(faulty, Code.PASS)
    assert {name: outcome.code for name, outcome in faulty.items()} == dict.fromkeys(sound, Code.FAIL)
    assert len(faulty) == len(FAULTS)


def test_a_form_is_used_only_through_its_own_overload(families, driver, tmp_path):
    body = """#include <cuda/ptx>
        #include "test_macros.h"
        int main(int, char**)
        {{
          uint64_t* bar = test::scratch<uint64_t>();
          {};
          return 0;
        }}"""
    statements = {
        "short.pass.cpp": "cuda::ptx::mbarrier_arrive(bar)",
        "tagged.pass.cpp": "cuda::ptx::fence(cuda::ptx::sem_sc, cuda::ptx::scope_sys)",
        "raw.pass.cpp": 'asm volatile("fence.sc.gpu;")',
    }
    write_files(tmp_path, {name: "// [x] Calls.\n" + body.format(statement) for name, statement in statements.items()})
    with Session.open(Settings.from_params(driver.params(modes="nvrtc"))) as session:
        sources = [session.reader.read(tmp_path / name) for name in statements]
        forms = [form for family in families for form in family.forms]
        used = [[form.mnemonic for form in found] for _, found in forms_used(session, forms, sources)]
    assert used == [["mbarrier.arrive.shared.b64"], ["fence.sc.sys"], []]


def test_a_failure_leaves_the_evidence_of_the_earlier_steps(families):
    def outcome(name, code, *kinds, only_with=()):
        return Outcome(
            f"test/ptx/bfind/{name}.compile.pass.cpp",
            Mode.NVRTC,
            code,
            failures=[Failure(FailureKind(k), "", only_with=list(only_with)) for k in kinds],
        )

    evidence = Evidence()
    outcomes = [
        outcome("bfind.u32", Code.PASS),
        outcome("bfind.u64", Code.XFAIL, "instruction"),
        outcome("bfind.s32", Code.FAIL, "assemble"),
        outcome("bfind.s64", Code.FAIL, "compile"),
        outcome("bfind_shiftamt.u32", Code.UNSUPPORTED),
        outcome("bfind_shiftamt.u64", Code.XFAIL, "assemble", only_with=[Departure.NEWEST_TARGET]),
    ]
    evidence.add_compile_time(families, outcomes)
    page = coverage_page(families, evidence, [], Version((9, 0)))
    assert "| `bfind` | 8 | 4 | 3 | 2 | 8 | 0 |" in page
    assert "| `bfind` | 8 | no run-time test in these runs calls it: `bfind`, `bfind_shiftamt` |" in page


def test_coverage_compiles_with_the_toolkit_of_the_run(command, toolkit, build_cache, tmp_path, monkeypatch):
    results, test = tmp_path / "results.json", "ptx/getctarank/getctarank.ranks.pass.cpp"
    flags = ["--modes=nvrtc", "--gpu=off", f"--cuda={toolkit.root}", f"--cache={build_cache}", f"--json={results}"]
    assert command("run", *flags, test)[0] == 0
    monkeypatch.setenv("CUDA_HOME", str(tmp_path))
    status, page = command("coverage", results)
    assert status == 0
    assert "| `getctarank` | 1 | 0 | 0 | 0 | 1 | 0 | 1 |" in page
    assert "the GPU runs had" not in page


def test_the_raw_controls_of_the_known_defects_pass(judge):
    outcomes = judge("utils/tests/raw_controls").values()
    assert [outcome.describe() for outcome in outcomes if outcome.code is not Code.PASS] == []
    evidence = " ".join(defect.evidence for defect in Expectations.load(SHIPPED).defects)
    assert set(re.findall(r"utils/tests/raw_controls/\S+\.cpp", evidence)) == {outcome.path for outcome in outcomes}
