"""The libcu++ dialect, on a small checkout of our own that is laid out like theirs."""

import json
import subprocess

import pytest

from cccl_conform.engine.libcudacxx import prefixes
from driving import write_files, write_tiny_cccl
from gating import command_line

TESTS = "libcudacxx/test/libcudacxx"
MODES = ("host", "device", "nvrtc")
TWICE = """#pragma once
#ifndef __CUDACC_RTC__
#include <assert.h>
#endif
namespace cuda::std {
[[nodiscard]] __host__ __device__ constexpr int twice(int x) {
#ifdef __CUDA_ARCH__
  return x + x;
#else
  return 2 * x;
#endif
}
}
"""
# Large enough to be worth precompiling.
HEADERS = {"cuda/std/twice": TWICE, "cuda/std/large": "#pragma once\n" + f"// {'x' * 99}\n" * 20000}
BUILD = 'string(APPEND LIBCUDACXX_TEST_COMPILER_FLAGS " -DFROM_THE_BUILD")\nadd_definitions("-DFOR_ANOTHER_TARGET")\n'


def source(body="", head=""):
    includes = '#include <cuda/std/large>\n#include <cuda/std/twice>\n#include "test_macros.h"\n'
    return f"{includes}{head}\nint main(int, char**)\n{{\n{body}\nreturn 0;\n}}\n"


def on_device(statement):
    return f"#ifdef __CUDA_ARCH__\n{statement}\n#endif"


def checkout(root, tests):
    write_tiny_cccl(root / "libcudacxx/include", HEADERS)
    support = {"test_macros.h": "#pragma once\n#define THEIRS 1\n", "nasty_macros.h": "#define FORCED 1\n"}
    write_files(root / "libcudacxx/test/support", support)
    write_files(root / TESTS, {"lit.cfg": "raise SystemExit\n", "CMakeLists.txt": BUILD, **tests})
    return root


RIGHT = source("assert(cuda::std::twice(2) == 4);")
OWN_NAMES = """
#if defined(CHECK_EQ) || defined(FOR_ANOTHER_TARGET)
#error
#endif
__host__ __device__ int test() { return THEIRS + FORCED + FROM_THE_BUILD; }"""
LAX_MEMORY = """
int own = 1;
int* volatile local = &own;
assert(atomicAdd(local, 1) == 1);
char* volatile block = static_cast<char*>(malloc(4));
block[-8] = 0;
free(block);
__shared__ long long barrier;
asm volatile("mbarrier.inval.shared.b64 [%0];" ::"l"(__cvta_generic_to_shared(&barrier)));"""
# As an atomic operation on a char does.
WORD_AROUND = on_device("""
__device__ __noinline__ void read_word_around(char* byte, int further = 0)
{
  const auto word = (reinterpret_cast<unsigned long long>(byte) & ~3ULL) + further;
  asm volatile("{ .reg .b32 value; ld.volatile.b32 value, [%0]; }" ::"l"(word));
}""")
LONE_BYTES = """
static char in_global;
__shared__ char in_shared;
char in_local;
read_word_around(&in_global);
read_word_around(&in_shared);
read_word_around(&in_local);
read_word_around(static_cast<char*>(malloc(1)));"""
RUNS = ("PASS", "EMULATED", "EMULATED")
# By file, its text and then its codes in host, device and NVRTC mode.
CASES = {
    "right.pass.cpp": (RIGHT, RUNS),
    "as_saved.pass.cpp": (b"\xef\xbb\xbf" + ("//  XFAIL:  msvc\n" + RIGHT).replace("\n", "\r\n").encode(), RUNS),
    "their_names.pass.cpp": (source("assert(test() == 3);", OWN_NAMES), RUNS),
    "no_check.compile.pass.cpp": (source("static_assert(cuda::std::twice(1) == 2);"), RUNS),
    "wrong.pass.cpp": (source("assert(cuda::std::twice(2) == 5);"), ("FAIL",) * 3),
    "status.pass.cpp": (source("if (cuda::std::twice(1) == 2) return 1;"), ("FAIL",) * 3),
    "wrong_on_device.pass.cpp": (source(on_device("assert(false);")), ("PASS", "FAIL", "FAIL")),
    "lacks_include.pass.cpp": (RIGHT.replace("#include <cuda/std/twice>\n", ""), ("FAIL",) * 3),
    "warns.pass.cpp": (source("int unused;"), ("PASS", "FAIL", "EMULATED")),
    "any_error.fail.cpp": (source("typo();"), ("PASS",) * 3),
    "accepted.fail.cpp": (RIGHT, ("FAIL",) * 3),
    "host_half.fail.cpp": (
        source("#ifndef __CUDA_ARCH__\ntypo();\n#endif", "// UNSUPPORTED: nvrtc"),
        ("PASS", "PASS", "UNSUPPORTED"),
    ),
    "device_half.fail.cpp": (source(on_device("typo();")), ("UNSUPPORTED", "PASS", "PASS")),
    "nodiscard.fail.cpp": (source("cuda::std::twice(1); // nodiscard"), ("PASS", "PASS", "FAIL")),
    "stops.runfail.cpp": (source("assert(cuda::std::twice(2) == 5);"), RUNS),
    "goes_on.runfail.cpp": (RIGHT, ("FAIL",) * 3),
    "stops_on_device.runfail.cpp": (source(on_device("assert(false);")), ("UNSUPPORTED", *RUNS[1:])),
    "features.pass.cpp": (
        "// UNSUPPORTED: never-heard-of, msvc && \\\n// UNSUPPORTED: gcc, nvrtc\n// FIXME: prose\n" + RIGHT,
        (*RUNS[:2], "UNSUPPORTED"),
    ),
    "requires.pass.cpp": ("// REQUIRES: nvcc, c++17\n" + RIGHT, ("UNSUPPORTED", "EMULATED", "UNSUPPORTED")),
    "long.pass.cpp": ("// REQUIRES: long_tests\n" + RIGHT, (*RUNS[:2], "UNSUPPORTED")),
    "expected.pass.cpp": (source("typo();", "// XFAIL: nvrtc, nvcc"), ("FAIL", "XFAIL", "XFAIL")),
    "bad_expression.pass.cpp": ("// REQUIRES: a &&\n" + RIGHT, ("UNRESOLVED",) * 3),
    "hopper.pass.cpp": (source(on_device("assert(__CUDA_ARCH__ == 900);"), "// UNSUPPORTED: pre-sm-90"), RUNS),
    "macros.pass.cpp": (source("assert(A + B == 3);", "// ADDITIONAL_COMPILE_DEFINITIONS: A=1, B=2"), RUNS),
    "threads.pass.cpp": (
        source("#ifndef __CUDA_ARCH__\ncuda_thread_count = 48;\n#else\nassert(blockDim.x == 48);\n#endif"),
        RUNS,
    ),
    "unset_shared.pass.cpp": (source(on_device("__shared__ volatile int count;\nassert(count == 0);")), RUNS),
    "lax_memory.pass.cpp": (source(on_device(LAX_MEMORY), "// UNSUPPORTED: pre-sm-80"), RUNS),
    "lone_bytes.pass.cpp": (source(on_device(LONE_BYTES) + "\nassert(true);", WORD_AROUND), RUNS),
    "next_word.pass.cpp": (
        source(on_device("__shared__ char byte;\nread_word_around(&byte, 4);") + "\nassert(true);", WORD_AROUND),
        ("PASS", "FAIL", "FAIL"),
    ),
    "launches.pass.cpp": (
        source("#ifndef __CUDA_ARCH__\nkernel<<<1, 1>>>();\n#endif", "__global__ void kernel() {}"),
        ("UNSUPPORTED", "COMPILED", "EMULATED"),
    ),
    "dlpack.pass.cpp": ("#include <dlpack/dlpack.h>\n" + RIGHT, ("UNSUPPORTED",) * 3),
    "script.sh.cpp": ("// RUN: false\n", ("UNSUPPORTED",) * 3),
    "marks.verify.cpp": (RIGHT, ("UNSUPPORTED",) * 3),
    "off/deeper/a.pass.cpp": (RIGHT, (*RUNS[:2], "UNSUPPORTED")),
    "some/excluded.pass.cpp": (RIGHT, ("UNSUPPORTED",) * 3),
    "some/local.pass.cpp": (source("assert(BESIDE);", '#include "beside.h"\n// REQUIRES: local'), RUNS),
    "odd/a.pass.cpp": (RIGHT, ("UNSUPPORTED",) * 3),
}
OTHER_FILES = {
    "README.TXT": "no test",
    "off/lit.local.cfg": "if 'nvrtc' in config.available_features:\n    config.unsupported = True\n",
    "some/lit.local.cfg": "config.excludes = ['excluded.pass.cpp']\nconfig.available_features.add('local')\n",
    "some/beside.h": "#define BESIDE 1\n",
    "odd/lit.local.cfg": "config.test_format.cxx.flags += ['-x']\n",
}


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tests = {name: text for name, (text, _) in CASES.items()}
    return checkout(tmp_path_factory.mktemp("their checkout").resolve(), {**tests, **OTHER_FILES})


@pytest.fixture(scope="module")
def run(build_cache, tmp_path_factory):
    def judge(impl, *arguments):
        file = tmp_path_factory.mktemp("results") / "results.json"
        said = command_line(
            "run", "--impl", impl, "--cache", build_cache, "--gpu=off", "-j1", "--json", file, *arguments
        )
        results = json.loads(file.read_text())["results"]
        return said, {(each["path"].removeprefix("libcu++/"), each["mode"]): each for each in results}, file

    return judge


@pytest.fixture(scope="module")
def whole(run, tree):
    return run(tree, tree / TESTS, "--cxx=g++", "--html", tree / "page.html")


@pytest.mark.parametrize("name", CASES)
def test_each_convention_gives_its_verdict(whole, name):
    results = [whole[1][name, mode] for mode in MODES]
    assert tuple(each["code"] for each in results) == CASES[name][1], results


def test_weak_passes_are_counted_and_other_files_are_left_alone(whole):
    said, results, _ = whole
    assert {name for name, _ in results} == CASES.keys()
    names = ("right.pass.cpp", "no_check.compile.pass.cpp", "any_error.fail.cpp", "stops.runfail.cpp")
    for mode in MODES:
        assert [results[name, mode].get("weak") for name in names] == [None, "no-check", "any-error", None]
    assert "9 on any compiler error, and 11 with no assert executed" in said.out


def test_a_failed_assertion_names_its_line(whole, tree):
    for mode in MODES:
        [failure] = whole[1]["wrong.pass.cpp", mode]["failures"]
        assert failure["summary"] == "assert(cuda::std::twice(2) == 5) failed"
        assert failure["where"] == f"{tree / TESTS}/wrong.pass.cpp:7"


def test_clang_holds_a_marked_test_to_its_marks(run, tmp_path, clang):
    tests = {
        f"{word}.fail.cpp": source(f"typo(); // expected-error {{{{{word}}}}}") for word in ("undeclared", "other")
    }
    _, results, _ = run(checkout(tmp_path, tests), tmp_path / TESTS, "--modes=host", "--cxx", clang)
    assert [(results[name, "host"]["code"], "weak" in results[name, "host"]) for name in tests] == [
        ("PASS", False),
        ("FAIL", False),
    ]


def test_isolate_builds_the_host_half_too(run, tmp_path):
    checkout(tmp_path, {"a.pass.cpp": source("#ifndef __CUDA_ARCH__\ntypo();\n#endif")})
    assert run(tmp_path, tmp_path / TESTS, "--modes=device", "--isolate")[0].status == 1


def test_a_loose_file_borrows_the_support_headers_of_the_checkout(run, tree, tmp_path):
    write_files(tmp_path, {"a.pass.cpp": CASES["their_names.pass.cpp"][0]})
    statuses = [run(tree, tmp_path, "--modes=host", f"--dialect={each}")[0].status for each in ("libcu++", "auto")]
    assert statuses == [0, 1]


@pytest.mark.parametrize("mode", ["host", "nvrtc"])
def test_a_precompiled_header_hides_no_edit_from_the_cache(run, tmp_path, mode):
    checkout(tmp_path, {f"{index}.pass.cpp": RIGHT for index in range(4)})
    assert run(tmp_path, tmp_path / TESTS, "--modes", mode)[0].status == 0
    write_files(tmp_path, {"libcudacxx/include/cuda/std/twice": TWICE.replace("x + x", "x").replace("2 * x", "x")})
    assert {each["code"] for each in run(tmp_path, tmp_path / TESTS, "--modes", mode)[1].values()} == {"FAIL"}


def test_only_a_prefix_that_tests_share_is_precompiled():
    prologues = [("a", "b", "c"), ("a", "b"), ("a", "b", "d"), ("b", "a"), ()]
    assert prefixes.choose(prologues, lambda prefix: 10**7 * len(prefix)) == [("a", "b")] * 3 + [(), ()]
    assert prefixes.choose(prologues, len) == [()] * 5


def test_results_and_expectations_carry_over_to_another_checkout(run, tmp_path):
    tests = {"right.pass.cpp": RIGHT, "wrong.pass.cpp": CASES["wrong.pass.cpp"][0]}
    old, new, listed = checkout(tmp_path / "old", tests), checkout(tmp_path / "new", tests), tmp_path / "known.toml"
    before = run(old, old / TESTS, "--modes=host", "--write-expectations", listed)[2]
    assert run(new, new / TESTS, "--modes=host", "--expectations", listed)[0].status == 0
    write_files(new, {"libcudacxx/include/cuda/std/twice": TWICE.replace("2 * x", "3 * x")})
    said = command_line("compare", before, run(new, new / TESTS, "--modes=host")[2])
    assert (said.status, "libcu++/right.pass.cpp" in said.out) == (1, True), said.out
    refused = command_line("run", "--impl", old, old / TESTS, new / TESTS)
    assert (refused.status, "name the tests of one checkout" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("edit", "reached"),
    [
        ({"libcudacxx/include/cuda/std/twice": TWICE.replace("2 * x", "x * 2")}, {"a.pass.cpp"}),
        ({f"{TESTS}/b.pass.cpp": "int main(int, char**) { return 0 * 1; }\n"}, {"b.pass.cpp"}),
        ({"libcudacxx/test/support/nasty_macros.h": "\n"}, {"a.pass.cpp", "b.pass.cpp"}),
    ],
)
def test_changed_follows_the_headers_and_the_tests(run, tmp_path, edit, reached):
    checkout(tmp_path, {"a.pass.cpp": RIGHT, "b.pass.cpp": "int main(int, char**) { return 0; }\n"})
    for words in (["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Start"]):
        subprocess.run(["git", *words], cwd=tmp_path, check=True, capture_output=True)
    write_files(tmp_path, edit)
    assert {name for name, _ in run(tmp_path, tmp_path / TESTS, "--modes=host", "--changed=HEAD")[1]} == reached


def test_the_shards_of_a_matrix_add_up(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user"))
    checkout(tmp_path / "cccl", {"a.pass.cpp": RIGHT, "b.fail.cpp": RIGHT})
    write_files(
        tmp_path,
        {"m.toml": f'format = 1\ntests = ["./cccl/{TESTS}"]\n[axes]\nimpl = ["./cccl"]\nmodes = ["host"]\n'},
    )
    for shard in ("1/2", "2/2"):
        command_line("matrix", tmp_path / "m.toml", "--shard", shard, "-j1", "--output", tmp_path / "out")
    said = command_line("merge", tmp_path / "out")
    assert (said.status, "50.0%" in said.out, "libcu++/b.fail.cpp/host" in said.out) == (1, True, True), said.out


@pytest.mark.parametrize(
    ("ending", "code"),
    [("ONCE(CHECK(true);) return 0;", "PASS"), ("CHECK(true); if (true) ONCE() return 0;", "UNRESOLVED")],
)
def test_our_own_main_may_end_in_a_macro_and_a_return(judge, write_tests, ending, code):
    text = f'#include "test_macros.h"\n#define ONCE(...) {{ __VA_ARGS__ }}\nint main(int, char**) {{ {ending} }}\n'
    assert [each.code.value for each in judge(write_tests({"a.pass.cpp": text}), modes="host").values()] == [code]
