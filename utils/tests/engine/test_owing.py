"""What a release and a checkout owe, and that whatever either has is judged."""

import json
import shutil

import pytest

from cccl_conform import cli
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.implementations import history
from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.kinds import Code, NotRun, Tree
from cccl_conform.model.settings import Settings
from driving import ROOT, CcclCopy, write_files, write_tiny_cccl

ELECT = "test/ptx/elect_sync/elect_sync.compile.pass.cpp"
EXIT = "test/ptx/exit/exit.compile.pass.cpp"
TRAP = "test/ptx/trap/trap.compile.pass.cpp"
LDMATRIX = min(path.relative_to(ROOT).as_posix() for path in ROOT.glob("test/ptx/ldmatrix/*.compile.pass.cpp"))
INT8 = "test/ptx/tcgen05_mma/tcgen05_mma.i8.cta_group_1.compile.pass.cpp"

WRAPPERS = {
    "exit": '__device__ inline void exit() { asm volatile("exit;" ::: "memory"); }',
    "trap": '__device__ inline void trap() { asm volatile("trap;" ::: "memory"); }',
    "elect": """
        __device__ inline bool elect_sync(unsigned mask) {
          unsigned out;
          asm volatile("{ .reg .pred p; elect.sync _|p, %1; selp.b32 %0, 1, 0, p; }" : "=r"(out) : "r"(mask));
          return out;
        }""",
    "always_true": "__device__ inline bool elect_sync(unsigned) { return true; }",
    "typo": "template <class T> __device__ bool elect_sync(T mask) { return elect_snyc(mask); }",
    "other_form": "__device__ inline bool elect_sync(unsigned, int) { return true; }",
    "disabled": "#if 0\n__device__ inline bool elect_sync(unsigned) { return true; }\n#endif",
    "silent_int8": """
        struct kind_i8_t {}; struct cta_group_1_t {};
        constexpr kind_i8_t kind_i8{}; constexpr cta_group_1_t cta_group_1{};
        template <class... T> __device__ void tcgen05_mma(T...) {}""",
}


def tree(root, version, *wrappers, checkout=False):
    """A small CCCL of our own, with just those wrappers."""
    major, minor, patch = Version.parse(version)
    code = "\n".join(WRAPPERS[name] for name in wrappers)
    files = {
        "cuda/std/__cccl/version.h": f"#define CCCL_VERSION {major}{minor:03}{patch:03}\n",
        "cuda/ptx": f"#pragma once\nnamespace cuda::ptx {{\n{code}\n}}\n",
    }
    write_tiny_cccl(root / ("libcudacxx/include" if checkout else "include"), files)
    return root


@pytest.fixture
def outcome(judge):
    return lambda test, impl: judge(test, impl=impl, modes="nvrtc")[f"{test}/nvrtc"]


@pytest.fixture
def command(build_cache, capsys):
    def run(*words):
        status = cli.main([*map(str, words), "--modes=nvrtc", "--gpu=off", f"--cache={build_cache}", "-j1"])
        return status, capsys.readouterr().out

    return run


def test_a_wrong_elect_sync_added_to_3_0_1_fails(release, outcome, tmp_path):
    original = Implementation.open(release("3.0.1")).include_dirs[0]
    assert outcome(ELECT, original).not_run is NotRun.NOT_OWED
    fork = CcclCopy.make(original, tmp_path)
    fork.write("cuda/__elect.h", f"#pragma once\nnamespace cuda::ptx {{ {WRAPPERS['always_true']} }}\n")
    fork.write("cuda/ptx", (original / "cuda/ptx").read_text() + "#include <cuda/__elect.h>\n")
    assert outcome(ELECT, fork).code is Code.FAIL


@pytest.mark.parametrize(
    ("wrapper", "code"),
    [
        ("elect", Code.PASS),
        ("typo", Code.FAIL),
        ("other_form", Code.UNSUPPORTED),
        ("disabled", Code.UNSUPPORTED),
    ],
)
def test_a_backport_is_judged_form_by_form(outcome, tmp_path, wrapper, code):
    found = outcome(ELECT, tree(tmp_path, "3.0.1", wrapper))
    assert (found.code, found.unowed) == (code, code is not Code.UNSUPPORTED)


def test_an_offset_iterator_backported_to_2_8_is_judged(judge, tmp_path):
    test = "test/headers/thrust_offset_iterator.compile.pass.cpp"
    fork = tree(tmp_path, "2.8.2")
    assert judge(test, impl=fork, modes="host")[f"{test}/host"].not_run is NotRun.NOT_OWED
    write_files(fork, {"include/thrust/iterator/offset_iterator.h": "namespace thrust { int offset_iterator; }\n"})
    assert judge(test, impl=fork, modes="host")[f"{test}/host"].code is Code.FAIL


def test_2_8_is_not_blamed_for_what_3_0_changed_in_ceil_div(judge, release):
    tests = [f"test/ceil_div/signature/{name}.compile.pass.cpp" for name in ("result_type", "noexcept.enum_dividend")]
    outcomes = judge(*tests, impl=release("2.8.2"), modes="host")
    assert [each.not_run for each in outcomes.values()] == [NotRun.NOT_OWED] * 2


@pytest.mark.parametrize("version", ["3.0.1", "3.5.0"])
def test_a_clean_release_compiles_hardly_anything_that_it_lacks(driver, release, version):
    families = [ROOT / "test/ptx" / name for name in ("st", "bfind", "mbarrier", "ldmatrix")]
    with Session.open(Settings.from_params(driver.params(impl=release(version), modes="nvrtc"))) as session:
        tried = {path for batch in plan(session, discover(session, families)) for path in batch.trials}
    assert tried <= {"test/ptx/st/256_bits.pass.cpp"}


def test_a_users_own_test_means_its_requires_line(judge, write_tests, tmp_path):
    own = write_tests({"own.compile.pass.cpp": (ROOT / ELECT).read_text()})
    [found] = judge(own, impl=tree(tmp_path, "3.0.1", "always_true"), modes="nvrtc").values()
    assert found.not_run is NotRun.NOT_OWED


def test_main_lists_what_it_never_had_and_keeps_its_known_defects(command, tmp_path):
    main, stored = tree(tmp_path / "main", "3.6.0", "exit", "silent_int8", checkout=True), tmp_path / "results.json"
    status, output = command("run", EXIT, LDMATRIX, INT8, "--impl", main, "--json", stored)
    assert status == 0
    assert "tree: a source checkout" in output
    assert "Absent from the checkout, which does not owe them:\n  - ptx/ldmatrix: ldmatrix_" in output
    assert "Known defects:\n  - tcgen05_mma and tcgen05_mma_ws compile to nothing for kind_i8" in output
    results = json.loads(stored.read_text())
    assert results["implementation"]["tree"] == "checkout"
    assert [each["path"] for each in results["results"] if each.get("not_run") == "absent"] == [LDMATRIX]


@pytest.mark.parametrize(
    ("version", "checkout", "test", "code"),
    [
        ("3.6.0", False, LDMATRIX, Code.FAIL),
        ("3.6.0", True, ELECT, Code.FAIL),
        ("3.1.0", False, ELECT, Code.FAIL),
        ("3.1.0", True, ELECT, Code.UNSUPPORTED),
        ("3.1.1", True, ELECT, Code.FAIL),
        ("3.1.0", True, TRAP, Code.FAIL),
    ],
)
def test_lacking_what_is_owed_fails(outcome, tmp_path, version, checkout, test, code):
    assert outcome(test, tree(tmp_path, version, "exit", checkout=checkout)).code is code


def test_an_early_checkout_still_owes_the_oldest_wrappers():
    def may_lack(test, isa):
        return history.checkout_may_lack(Version((3, 0, 0)), f"test/ptx/{test}", history.OLDEST, [f"ptx-isa-{isa}"])

    assert not may_lack("mbarrier/mbarrier_init.compile.pass.cpp", "7.0")
    assert may_lack("multimem/multimem_st.compile.pass.cpp", "8.1")
    assert may_lack("fence/fence_sync_restrict.compile.pass.cpp", "8.6")


@pytest.mark.parametrize(("version", "checkout"), [("3.1.0", True), ("3.0.1", False)])
def test_compare_and_a_baseline_notice_what_has_gone(command, tmp_path, version, checkout):
    before = tree(tmp_path / "before", version, "exit", "elect", checkout=checkout)
    after = tree(tmp_path / "after", version, "exit", checkout=checkout)
    baseline = tmp_path / "baseline.toml"
    assert command("run", EXIT, ELECT, "--impl", after)[0] == 0
    assert command("compare", before, after, EXIT, ELECT)[0] == 1
    assert command("compare", after, before, EXIT, ELECT)[0] == 0

    # A failure is written too, so that the list has to go in front of a table.
    command("run", EXIT, ELECT, TRAP, "--impl", before, "--write-expectations", baseline)
    assert Expectations.load(baseline).present == {ELECT}
    assert command("run", EXIT, ELECT, TRAP, "--impl", before, "--expectations", baseline)[0] == 0
    assert command("run", EXIT, ELECT, TRAP, "--impl", after, "--expectations", baseline)[0] == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('present = ["test/nowhere.pass.cpp"]', "matches no test"),
        (
            f'[[defect]]\nimplementation = "cccl"\nreason = "r"\nfails_with = ["zz"]\ntests = ["{EXIT}"]\n'
            'checkouts = ["newest"]',
            "is not a comparison",
        ),
    ],
)
def test_bad_keys_are_refused(tmp_path, text, complaint):
    with pytest.raises(ConformError, match=complaint):
        Expectations.load(write_files(tmp_path, {"e.toml": f"format = 2\n{text}\n"}) / "e.toml")


def test_the_tag_and_the_wheel_of_3_4_2_are_told_apart(command, outcome, release, tmp_path, capsys):
    tag = tree(tmp_path / "tag", "3.4.2", "silent_int8", checkout=True)
    installed = shutil.copytree(tag / "libcudacxx", tmp_path / "installed")
    assert [Implementation.open(each).tree for each in (tag, tag / "libcudacxx/include", installed)] == [
        Tree.CHECKOUT,
        Tree.CHECKOUT,
        Tree.INSTALLED_TAG,
    ]
    assert outcome(INT8, tag).code is outcome(INT8, installed).code is Code.XFAIL

    write_files(installed / "include", {history.ONLY_IN_WHEEL["3.4.2"]: ""})
    assert outcome(INT8, installed).code is Code.FAIL

    status, output = command("run", INT8, LDMATRIX, "--impl", release("3.4.2"))
    assert status == 0
    assert "This is the wheel's tree; the git tag v3.4.2 is another" in output
    assert "cccl 3.4.2: 2 passed\n" in output

    assert cli.main(["defects", "v3.4.2"]) == 0
    of_wheel, _, of_tag = capsys.readouterr().out.partition("The git tag v3.4.2 is another tree")
    assert "kind_i8" in of_tag
    assert "kind_i8" not in of_wheel


def test_no_shipped_defect_ends_before_a_release_is_seen_to_fix_it():
    for defect in Expectations.load(SHIPPED).defects:
        ends = [(sign, bound) for sign, bound in defect.versions.comparisons if sign != ">="]
        assert all(bound <= (3, 5) if sign == "<" else bound < (3, 5) for sign, bound in ends), defect.reason


@pytest.mark.parametrize(("version", "code"), [("3.4.2", Code.XFAIL), ("3.4.3", Code.PASS)])
@pytest.mark.slow
def test_the_wrappers_that_clang_22_was_denied_are_a_known_defect(judge, release, version, code):
    clang = shutil.which("clang++-22") or pytest.skip("needs clang++-22 on PATH")
    test = "test/ptx/ld/ld.global.b256.compile.pass.cpp"
    assert judge(test, impl=release(version), modes="device", cuda_cxx=clang)[f"{test}/device"].code is code
