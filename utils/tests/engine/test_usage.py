"""Each way of including a header fails on a library that has its mistake, names the cause, and passes otherwise."""

import pytest

from cccl_conform.engine.usage.culprits import culprits
from cccl_conform.model.kinds import Code
from driving import write_tiny_cccl

ONE, BOTH = "#include <cuda/one>\n", "#include <cuda/one>\n#include <cuda/two>\n"
SOUND = "template <class _Tp> struct __box { _Tp __value; };\nconstexpr int __one = 1;\n"


@pytest.fixture
def outcome_of(judge, write_tests, tmp_path_factory):
    def run(directive, mistake, mode="host", includes=ONE, **params):
        headers = {"cuda/one": f"#pragma once\n{SOUND}{mistake}\n", "cuda/two": "#pragma once\n#define _TWO\n"}
        library = write_tiny_cccl(tmp_path_factory.mktemp("library"), headers)
        tests = write_tests({"a.compile.pass.cpp": f"// {directive}\n{includes}"})
        [outcome] = judge(tests, impl=library, modes=mode, **params).values()
        return outcome

    return run


DESTROYS_ON_THE_DEVICE = (
    "struct Own { ~Own() {} }; template <class T> struct Box { T own; __host__ __device__ ~Box() {} }; "
    "inline void make() { Box<Own> box; }"
)


def broken_if(condition):
    return f"#if {condition}\nusing __type = __undeclared;\n#endif"


@pytest.mark.parametrize(
    ("directive", "mode", "mistake", "says"),
    [
        ("LINKS:", "host", "int __twice() { return 2; }", "do not link"),
        pytest.param("LINKS:", "device", "__device__ int __variable;", "do not link with -rdc", marks=pytest.mark.slow),
        ("NO_WARNINGS:", "host", "inline void __f(int __unused) {}", "unused parameter"),
        ("NO_WARNINGS:", "device", "inline __device__ void __f() { int __unused; }", "never referenced"),
        ("NO_WARNINGS:", "device", DESTROYS_ON_THE_DEVICE, "names no place"),
        ("NO_WARNINGS:", "nvrtc", "inline __device__ void __f() { int __unused; }", "never referenced"),
        ("USER_MACROS:", "host", "enum __mode { QUICKLY };", "after `#define QUICKLY 1`"),
        ("USER_MACROS:", "nvrtc", "template <class WIDGET> struct __s;", "after `#define WIDGET 1`"),
        ("USER_MACROS:", "device", "template <class> void __f() { int UNCALLED; }", "after `#define UNCALLED 1`"),
        ("USER_MACROS:", "host", "struct __s { int max(); };", "after `#define max(a, b)"),
        ("USER_MACROS:", "host", "#undef STOLEN", "STOLEN has lost its definition"),
        ("WITH_MACROS: _A _B _C", "host", broken_if("defined(_B)"), "with -D_B\n"),
        ("WITH_MACROS: _A _B _C", "host", broken_if("defined(_A) && defined(_C)"), "with -D_A and -D_C\n"),
        ("CPP_FILE:", "device", broken_if("!defined(__CUDACC__)"), "as a .cpp file"),
    ],
)
def test_a_mistake_fails_and_is_named(outcome_of, directive, mode, mistake, says):
    wrong = outcome_of(directive, mistake, mode)
    assert wrong.code is Code.FAIL
    assert says in wrong.describe()
    assert outcome_of(directive, f"/* {mistake} */", mode).code is Code.PASS


def test_each_order_is_tried(outcome_of):
    wrong = outcome_of("ANY_ORDER:", broken_if("defined(_TWO)"), includes=BOTH)
    assert "in the order cuda/two, cuda/one" in wrong.describe()
    assert outcome_of("ANY_ORDER:", "", includes=BOTH).code is Code.PASS


def test_a_known_macro_hides_no_other(outcome_of, tmp_path):
    listed = tmp_path / "known.toml"
    listed.write_text(
        'format = 2\n[[defect]]\nimplementation = "cccl"\nreason = "listed"\nfails_with = ["#define FIRST 1"]\n'
        'tests = ["test/headers/together/user_macros.compile.pass.cpp"]\n'
    )
    wrong = outcome_of("USER_MACROS:", "enum __mode { FIRST,\nSECOND };", expectations=listed)
    assert [each.summary.split("`")[1] for each in wrong.failures] == ["#define FIRST 1", "#define SECOND 1"]


def test_the_search_finds_every_least_set():
    def fails(names):
        return "c" in names or {"a", "f"} <= set(names)

    assert sorted(culprits(tuple("abcdefg"), fails, lambda _: ())) == [("a", "f"), ("c",)]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"// LINKS:\n// CPP_FILE:\n{ONE}", "each need a file of their own"),
        (f"// ANY_ORDER:\n{ONE}", "at least 2 #include"),
        (f"// WITH_MACROS: -DA\n{ONE}", "'-DA' is not NAME"),
    ],
)
def test_a_malformed_test_is_unresolved(judge, write_tests, text, says):
    outcomes = judge(write_tests({"a.compile.pass.cpp": text}), modes="host")
    assert [(each.code, says in each.reason) for each in outcomes.values()] == [(Code.UNRESOLVED, True)]


def test_a_macro_that_stops_nvccs_preprocessor_is_not_searched_for_again(judge, write_tests, tmp_path):
    header = (
        "#define _CALL(_F) _DO_##_F(1)\n#define _DO_NEXT(_X) _X\n#define _AT(_F) _CALL(_F)\n#if _AT(NEXT)\n#endif\n"
    )
    library = write_tiny_cccl(tmp_path, {"cuda/one": header})
    tests = write_tests({"a.compile.pass.cpp": f"// USER_MACROS:\n{ONE}"})
    [first], [second] = (judge(tests, impl=library, modes="device").values() for _ in range(2))
    assert "#define NEXT 1" in first.failures[0].summary
    assert (second.code, second.cached) == (Code.FAIL, True)
