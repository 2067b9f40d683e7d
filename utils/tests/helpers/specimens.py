"""Small tests, most of them wrong on purpose, each with the verdict that it must get in every mode."""

from dataclasses import dataclass

from driving import write_tiny_cccl

MODES = ("host", "device", "nvrtc")

_LIBRARY = """
#pragma once
#include "test_macros.h"
#if !TEST_MODE_NVRTC
#  include <stdlib.h>
#endif
#if TEST_MODE_DEVICE
extern "C" __device__ void __assertfail(const char*, const char*, unsigned, const char*, size_t);
#endif
namespace cuda {
template <bool> struct when {};
template <> struct when<true> { template <class T> using type = T; };
template <class T, typename when<test::is_integer<T>>::template type<int> = 0>
[[nodiscard]] TEST_FUNC constexpr T twice(T value) { return value + value; }
template <class T> TEST_FUNC void narrow(T) { static_assert(sizeof(T) < 8, "too wide"); }
template <class T> struct small { static_assert(sizeof(T) < 8, "too wide"); };
template <class T> TEST_FUNC auto first(T pair) -> decltype(pair.first) { return pair.first; }
template <class T> TEST_FUNC void member(T value) { value.absent(); }
struct pinned { pinned() = default; pinned(const pinned&) = delete; };
template <class T> struct box { T content; };
#if !TEST_MODE_HOST
extern "C" __device__ void nowhere();
__device__ inline void guarded() { nowhere(); }
__device__ inline void on_hopper() { asm volatile("barrier.cluster.arrive;"); }
__device__ inline void garbled() { asm volatile("barier.cluster.arrive;"); }
#endif
TEST_FUNC inline void trap() {
#ifdef __CUDA_ARCH__
  __trap();
#else
  __builtin_trap();
#endif
}
TEST_FUNC inline void require(bool holds) {
#ifdef __CUDA_ARCH__
  if (!holds) __assertfail("holds", "library", 1, "require", 1);
#else
  if (!holds) abort();
#endif
}
TEST_FUNC inline void write_to_nowhere() { *test::opaque<volatile int*>(nullptr) = 1; }
}
"""


def write_library(directory):
    """The implementation that the specimens are written against."""
    return write_tiny_cccl(directory, {"cuda/library": _LIBRARY, "cuda/other": "#pragma once\nstruct Other {};\n"})


@dataclass(frozen=True)
class Specimen:
    text: str
    code: str
    says: str = ""  # a regular expression that its report must hold
    modes: tuple = MODES
    shows_when_run: bool = False  # so that without a GPU it is only COMPILED


def runs(body, code, says="", *, head="", before="", modes=MODES):
    text = f"{head}#include <cuda/library>\n{before}\nint main(int, char**)\n{{\n{body}\n}}\n"
    return Specimen(text, code, says, modes, shows_when_run=True)


def whole_program(kernel, code, says=""):
    before = f"__global__ void kernel() {{ {kernel} }}"
    return runs(
        "kernel<<<1, 32>>>(); return 0;", code, says, head="// WHOLE_PROGRAM:\n", before=before, modes=["device"]
    )


def rejected(body, code, says="", *, before=""):
    return Specimen(f"#include <cuda/library>\n{before}\nTEST_FUNC void use()\n{{\n{body}\n}}\n", code, says)


def rejected_late(body, code, says="", targets="not sm_90+"):
    text = f"// TARGETS: {targets}\n#include <cuda/library>\nTEST_PROBE void use()\n{{\n{body}\n}}\n"
    return Specimen(text, code, says, MODES[1:])


def folded(body, code, says="", *, head="// FOLDS:\n"):
    return Specimen(f"{head}#include <cuda/library>\n{body}\n", code, says, MODES[1:])


def malformed(text, says):
    return Specimen(text, "UNRESOLVED", says)


def _tally(name, statements):
    return f"TEST_PROBE void {name} {{ test::Folded folded; {statements} folded.report(); }}"


_HOLDS = "CHECK_EQ(cuda::twice(test::opaque(2)), 4);"
_RIGHT_FOLD = _tally("right()", "folded.check(cuda::twice(2), 4, 2, 0);")
_BAD_CALL = "(void)cuda::twice(1.5); // expected-error {{rejected call to twice}}"
_ABOVE = "// expected-error@+1 {{rejected call to twice}}"
_UNRESOLVED = "// expected-error {{unresolved function nowhere}}"
_LACKING = "// expected-error {{target lacks barrier.cluster}}"
_HOST = ("host",)
_ON_HOST = "// MODES: host\n"

RUNNING = {
    "right.pass.cpp": runs(f"{_HOLDS} return 0;", "PASS"),
    "returns_1.pass.cpp": runs(f"{_HOLDS} return 1;", "FAIL", "main did not return 0"),
    "returns_256.pass.cpp": runs(f"{_HOLDS} return 256;", "FAIL", r"seen: +256"),
    "check_eq.pass.cpp": runs(
        "CHECK_EQ(cuda::twice(test::opaque(2)), 5); return 0;",
        "FAIL",
        r"CHECK_EQ\(cuda::twice.*check_eq.pass.cpp:5\n.*expected: +5\n.*seen: +4\n",
    ),
    "check.pass.cpp": runs(f"CHECK(test::opaque(1) == 2); {_HOLDS} return 0;", "FAIL", r"CHECK\(test::opaque"),
    "assert.pass.cpp": runs("assert(test::opaque(1) == 2); return 0;", "FAIL", r"assert\(test::opaque"),
    "assert_with_ndebug.pass.cpp": runs(
        f"{_HOLDS} assert(test::opaque(1) == 2); return 0;",
        "FAIL",
        r"assert\(test::opaque",
        head=f"{_ON_HOST}#define NDEBUG\n",
        before="#include <assert.h>",
        modes=_HOST,
    ),
    "minus_one_is_not_uint_max.pass.cpp": runs("CHECK_EQ(test::opaque(-1), ~0U); return 0;", "FAIL", r"seen: +-1"),
    "type_names.pass.cpp": runs(
        'CHECK(test::opaque(false), "<", test::type_name<const cuda::box<unsigned char>*>(), ">"); return 0;',
        "FAIL",
        r"<const cuda::box<unsigned char> ?\*>",
    ),
    "no_check.pass.cpp": runs("return 0;", "FAIL", "executed no check"),
    "unreached_check.pass.cpp": runs(f"if (test::opaque(false)) {{ {_HOLDS} }} return 0;", "FAIL", "executed no check"),
    "constant_check_only.pass.cpp": runs("static_assert(CHECK(true)); return 0;", "FAIL", "executed no check"),
    "crash.pass.cpp": runs(f"{_HOLDS} cuda::write_to_nowhere(); return 0;", "FAIL", "SIGSEGV|ILLEGAL_ADDRESS"),
    "trap.pass.cpp": runs(f"{_HOLDS} cuda::trap(); return 0;", "FAIL", "it was stopped"),
    "trap_neighbour.pass.cpp": runs(f"{_HOLDS} return 0;", "PASS"),
    "exits_early.pass.cpp": runs(
        f"{_HOLDS} exit(0); return 0;", "FAIL", "ended before main returned", head=_ON_HOST, modes=_HOST
    ),
    "initialiser_crashes.pass.cpp": runs(
        f"{_HOLDS} return 0;",
        "FAIL",
        "SIGABRT",
        head=f"{_ON_HOST}// BUILDS: debug\n",
        before="int early = (abort(), 0);",
        modes=_HOST,
    ),
    "initialiser_neighbour.pass.cpp": runs(
        f"{_HOLDS} return 0;", "PASS", head=f"{_ON_HOST}// BUILDS: debug\n", modes=_HOST
    ),
    "one_thread_fails.pass.cpp": runs(
        "CHECK(blockIdx.x != 2 || threadIdx.x != 37); return 0;",
        "FAIL",
        "threadIdx.x != 37",
        head="// LAUNCH: grid=3 block=64\n",
        modes=MODES[1:],
    ),
    "one_thread_returns_1.pass.cpp": runs(
        f"{_HOLDS} return threadIdx.x == 37;", "FAIL", "not return 0", head="// LAUNCH: block=64\n", modes=MODES[1:]
    ),
    "one_thread_exits.pass.cpp": runs(
        f'{_HOLDS} if (threadIdx.x == 37) asm volatile("exit;"); return 0;',
        "FAIL",
        "63 threads returned",
        head="// LAUNCH: block=64\n",
        modes=MODES[1:],
    ),
    "right.runfail.cpp": runs("EXPECT_ASSERTION(cuda::require(test::opaque(false))); return 0;", "PASS"),
    "right_trap.runfail.cpp": runs("EXPECT_TRAP(cuda::trap()); return 0;", "PASS"),
    "goes_on.runfail.cpp": runs("EXPECT_ASSERTION(cuda::require(true)); return 0;", "FAIL", "the call returned"),
    "stops_before.runfail.cpp": runs(
        "cuda::require(test::opaque(false)); EXPECT_ASSERTION(cuda::require(false)); return 0;",
        "FAIL",
        "did not reach the marked call",
    ),
    "stops_after.runfail.cpp": runs(
        "EXPECT_ASSERTION(cuda::require(true)); cuda::require(false); return 0;", "FAIL", "the call returned"
    ),
    "crashes.runfail.cpp": runs("EXPECT_ASSERTION(cuda::write_to_nowhere()); return 0;", "FAIL", "in another way"),
    "traps.runfail.cpp": runs("EXPECT_ASSERTION(cuda::trap()); return 0;", "PASS"),
    "throws.runfail.cpp": runs("EXPECT_ASSERTION(throw 1); return 0;", "PASS", head=_ON_HOST, modes=_HOST),
    "returns_1.runfail.cpp": runs("return 1;", "FAIL", "did not reach the marked call"),
    "unexpected_pass.pass.cpp": runs(f"{_HOLDS} return 0;", "XPASS", head="// XFAIL: *\n"),
}

# Each takes seconds to build, and shows nothing without a GPU.
WHOLE_PROGRAMS = {
    "whole_right.pass.cpp": whole_program("CHECK(threadIdx.x < 32);", "PASS"),
    "whole_fails.pass.cpp": whole_program("CHECK(threadIdx.x < 31);", "FAIL", "threadIdx.x < 31"),
    "whole_traps.pass.cpp": whole_program("CHECK(true); cuda::trap();", "FAIL", "it was stopped"),
}

REJECTED = {
    "right.fail.cpp": rejected(_BAD_CALL, "PASS"),
    "right_in_template.fail.cpp": rejected("cuda::narrow(1.5); // expected-error {{too wide}}", "PASS"),
    "right_in_template_too.fail.cpp": rejected("cuda::narrow(1.5); // expected-error {{too wide}}", "PASS"),
    "right_by_any_error.fail.cpp": rejected("cuda::member(1); // expected-error {{rejected call to member}}", "PASS"),
    "right_discarded.fail.cpp": rejected(
        "cuda::twice(test::opaque(1)); // expected-error {{result discarded}}", "PASS"
    ),
    "right_deleted_copy.fail.cpp": rejected(
        "cuda::box<cuda::pinned> one;\nauto two(one); // expected-error {{rejected call to box}}", "PASS"
    ),
    "accepted.fail.cpp": rejected(_BAD_CALL.replace("1.5", "1"), "FAIL", "a marked line is accepted"),
    "one_of_two_accepted.fail.cpp": rejected(
        f"{_BAD_CALL}\n{_BAD_CALL.replace('1.5', '1')}", "FAIL", r"is accepted.*fail.cpp:6"
    ),
    "typo.fail.cpp": rejected(_BAD_CALL.replace("twice(", "twise("), "FAIL", "for another reason"),
    "typo_that_the_mark_names.fail.cpp": rejected("oops; // expected-error {{too wide}}", "FAIL", "another reason"),
    "other_line.fail.cpp": rejected(f"{_BAD_CALL}\n(void)cuda::twice(2.5);", "FAIL", "not marked is rejected"),
    "other_line_after_substitution.fail.cpp": rejected(
        "cuda::first(1); // expected-error {{rejected call to first}}\noops;", "FAIL", "not marked is rejected"
    ),
    "other_line_after_instantiation.fail.cpp": rejected(
        "cuda::small<double> one; // expected-error {{too wide}}\noops;", "FAIL", "not marked is rejected"
    ),
    # The compiler reports this instantiation once, and neighbours get there first.
    "unmarked_instantiation.fail.cpp": rejected(f"{_BAD_CALL}\ncuda::narrow(1.5);", "FAIL", "not marked is rejected"),
    "right_above.fail.cpp": rejected(f"{_ABOVE}\n(void)cuda::twice(\n1.5);", "PASS"),
    "above_another.fail.cpp": rejected(f"{_ABOVE}\n(void)0;\n(void)cuda::twice(1.5);", "FAIL", "not marked is rej"),
    "right_condition.fail.cpp": rejected(_BAD_CALL.replace("{{", "{{if cccl-3.0: "), "PASS"),
    "false_condition.fail.cpp": rejected(_BAD_CALL.replace("{{", "{{too wide}} {{if cccl-3.4: "), "FAIL", "another"),
    "right_unresolved.fail.cpp": rejected_late(f"cuda::guarded(); {_UNRESOLVED}", "PASS"),
    "unresolved_elsewhere.fail.cpp": rejected_late(f"(void)0; {_UNRESOLVED}\ncuda::guarded();", "FAIL", "not marked"),
    "right_target.fail.cpp": rejected_late(f"cuda::on_hopper(); {_LACKING}", "PASS"),
    # From sm_90 on, nvcc would run ptxas by itself and keep no PTX.
    "right_target_on_hopper.fail.cpp": rejected_late(
        'asm volatile("setmaxnreg.dec.sync.aligned.u32 24;"); // expected-error {{target lacks setmaxnreg}}',
        "PASS",
        targets="sm_90",
    ),
    "target_accepts.fail.cpp": rejected_late(f"__syncthreads(); {_LACKING}", "FAIL", "is accepted"),
    "target_typo.fail.cpp": rejected_late(f"cuda::garbled(); {_LACKING}", "FAIL", "another reason"),
    "missing_header.fail.cpp": rejected(_BAD_CALL, "FAIL", "cuda/absent", before="#include <cuda/absent>"),
}

COMPILING = {
    "right.compile.pass.cpp": Specimen("#include <cuda/other>\nusing One = Other;\n", "PASS"),
    "global_name.compile.pass.cpp": Specimen("#include <cuda/other>\nstruct Own {};\nusing One = ::Own;\n", "PASS"),
    "typo.compile.pass.cpp": Specimen("#include <cuda/other>\nusing One = Othre;\n", "FAIL", "does not compile"),
    "gives_include.compile.pass.cpp": Specimen("struct Before;\n#include <cuda/other>\n", "PASS"),
    "gives_macro.compile.pass.cpp": Specimen("#define SIZE 4\n", "PASS"),
    "gives_name.compile.pass.cpp": Specimen("struct Given {};\n", "PASS"),
    "gives_assert.compile.pass.cpp": Specimen("// assert(x) makes the harness include its own headers.\n", "PASS"),
    "needs_include.compile.pass.cpp": Specimen("using One = Other;\n", "FAIL", "does not compile"),
    "needs_macro.compile.pass.cpp": Specimen("using Some = int[SIZE];\n", "FAIL", "does not compile"),
    "needs_name.compile.pass.cpp": Specimen("using One = Given;\n", "FAIL", "does not compile"),
    "needs_harness.compile.pass.cpp": Specimen("static_assert(test::is_integer<int>);\n", "FAIL", "does not compile"),
    "type_names.compile.pass.cpp": Specimen(
        "#include <cuda/library>\nASSERT_SAME_TYPE(decltype(cuda::twice(1UL)), int);\n",
        "FAIL",
        r"(unsigned long|long unsigned int), (Expected=)?int",
    ),
    "same_error_1.compile.pass.cpp": Specimen(
        "#include <cuda/library>\nenum { size = sizeof(cuda::small<double>) };\n", "FAIL", "wide"
    ),
    "same_error_2.compile.pass.cpp": Specimen(
        "#include <cuda/library>\nenum { size = sizeof(cuda::small<double>) };\n", "FAIL", "wide"
    ),
    "fold_right.compile.pass.cpp": folded(_RIGHT_FOLD, "PASS"),
    "fold_wrong.compile.pass.cpp": folded(
        _tally("wrong()", "folded.check(cuda::twice(2), 5, 2, 0);"), "FAIL", r"expected: +5 for.*seen: +4"
    ),
    "fold_empty.compile.pass.cpp": folded(_tally("empty()", ""), "FAIL", "holds no case"),
    "fold_unknown.compile.pass.cpp": folded(
        _tally("unknown(int x)", "folded.check(cuda::twice(x), 4, x, 0);"), "COMPILED", "did not fold"
    ),
    "fold_unreported.compile.pass.cpp": folded(
        f"{_RIGHT_FOLD}\nTEST_PROBE void calls_nothing() {{}}", "FAIL", "reports no test::Folded"
    ),
    "fold_unread.compile.pass.cpp": folded(_RIGHT_FOLD, "UNRESOLVED", "FOLDS", head="// MODES: device, nvrtc\n"),
}

_MAIN = runs(f"{_HOLDS} return 0;", "PASS").text

MALFORMED = {
    "unknown_feature.pass.cpp": malformed(f"// REQUIRES: ccl-3.0\n{_MAIN}", "unknown feature 'ccl-3.0'"),
    "unknown_feature_unneeded.pass.cpp": malformed(f"// UNSUPPORTED: true || msvc\n{_MAIN}", "unknown feature"),
    "unknown_feature_in_xfail.pass.cpp": malformed(f"// XFAIL: nvtrc\n{_MAIN}", "unknown feature"),
    "broken_expression.pass.cpp": malformed(f"// REQUIRES: host &&\n{_MAIN}", "expected"),
    "unknown_directive.pass.cpp": malformed(f"// REQUIRE: host\n{_MAIN}", "unknown directive REQUIRE"),
    "unknown_key.pass.cpp": malformed(f"// LAUNCH: blocks=2\n{_MAIN}", "blocks"),
    "suffix.pas.cpp": malformed(_MAIN, "name ends in none of"),
    "suffix.pass.cu": malformed(_MAIN, "name ends in none of"),
    "no_mark.fail.cpp": malformed("oops;\n", "needs a line marked"),
    "no_main.pass.cpp": malformed("int x;\n", "needs `int main"),
    "no_return.pass.cpp": malformed(runs(_HOLDS, "").text, "must end in a return"),
    "too_new.pass.cpp": Specimen(f"// REQUIRES: cccl-3.0.2\n{_MAIN}", "UNSUPPORTED", "requires cccl-3.0.2"),
}

SPECIMENS = {**RUNNING, **REJECTED, **COMPILING, **MALFORMED}
