"""The tests under test/ceil_div and test/headers fail on the faults that they are there for."""

import random
import subprocess
from string import Template

import pytest

from driving import ROOT, write_files, write_tiny_cccl

TESTS = "test/ceil_div"

# An implementation that owes nothing to CCCL, with a place for each fault.
CMATH = Template("""
#pragma once
#include <cuda/std/__cccl/version.h>
#include "ceil_div/oracle.h"
#include "ceil_div/types.h"
#if TEST_MODE_HOST
#  include <stdlib.h>
#endif
namespace cuda {
template <bool> struct only_if {};
template <> struct only_if<true> { using type = int; };
template <class T> constexpr bool is_operand = test::is_integer<T> || __is_enum(T);
template <class A, class B> using operands = typename only_if<is_operand<A> && is_operand<B>>::type;
template <class A, class B> struct result { using type = $common; };
template <class A, class B> using common = typename result<A, B>::type;
TEST_FUNC constexpr void require([[maybe_unused]] bool holds) {
#if defined(CCCL_ENABLE_ASSERTIONS) && TEST_MODE_HOST
  if (!holds) { $stop }
#endif
}
#define DEFINE(name, ...) \\
  $overload \\
  template <class A, class B, operands<A, B> = 0> \\
  $nodiscard TEST_FUNC constexpr common<A, B> name(A first, B second) $noexcept { \\
    require(!test::is_negative(static_cast<test::Integer<A>>(first)) && $also_required); \\
    require(static_cast<test::Integer<B>>(second) > 0); \\
    using C = common<A, B>; \\
    const auto a = static_cast<C>(first), b = static_cast<C>(second); \\
    if ($wrong_when) return 0; \\
    __VA_ARGS__; \\
  }
DEFINE(ceil_div, return static_cast<C>(a / b + (a % b != 0)))
DEFINE(round_down, return static_cast<C>(a / b * b))
DEFINE(round_up, const C gap = (b - a % b) % b;
       require(gap <= static_cast<C>(test::division::ones(test::value_bits<C>)) - a);
       return static_cast<C>(a + gap))
#undef DEFINE
}
""")
RIGHT = {
    "overload": "",
    "common": "test::division::Common<A, B>",
    "stop": "abort();",
    "nodiscard": "[[nodiscard]]",
    "noexcept": "noexcept",
    "also_required": "true",
    "wrong_when": "false",
}


@pytest.fixture
def judge_with(judge, tmp_path):
    """Judges the tests that match some patterns, on an implementation with the given faults."""

    def run(*patterns, modes="host", gpu="off", **faults):
        library = write_tiny_cccl(tmp_path, {"cuda/cmath": CMATH.substitute({**RIGHT, **faults})})
        files = [file for pattern in patterns for file in (ROOT / TESTS).rglob(pattern)]
        outcomes = judge(*files, impl=library, modes=modes, gpu=gpu, expectations="none")
        return list(outcomes.values())

    return run


def assert_all(outcomes, code, says=""):
    assert outcomes
    for outcome in outcomes:
        assert outcome.code.value == code, f"{outcome.name}\n{outcome.describe()}"
        assert says in outcome.describe(), f"{outcome.name}\n{outcome.describe()}"


def test_the_oracles_agree_with_the_definitions(tmp_path):
    program = """
        #include <stdio.h>
        #include "ceil_div/oracle.h"
        using namespace test::division;
        void show(Answer<Wide> answer) {
          printf("%d %llx%016llx ", answer.overflows, (unsigned long long) (answer.result >> 64),
                 (unsigned long long) answer.result);
        }
        int main() {
          for (Wide in[2]; fread(in, sizeof in, 1, stdin) == 1; puts("")) {
            show(CeilDivOracle::expected(in[0], in[1]));
            show(RoundUpOracle::expected(in[0], in[1]));
            show(RoundDownOracle::expected(in[0], in[1]));
          }
        }
    """
    write_files(tmp_path, {"oracles.cpp": program})
    subprocess.run(["g++", "-std=c++17", f"-I{ROOT}/support", "oracles.cpp"], cwd=tmp_path, check=True)
    draw = random.Random(1)
    values = [2**power + step for power in (1, 8, 32, 64, 127, 128) for step in (-2, -1, 0, 1)]
    values = [value for value in values if value < 2**128] + [draw.getrandbits(n) for n in range(1, 129, 2)]
    pairs = [(a, b) for a in values for b in values if b]
    data = b"".join(value.to_bytes(16, "little") for pair in pairs for value in pair)
    lines = subprocess.run([tmp_path / "a.out"], input=data, capture_output=True, check=True).stdout.splitlines()
    for (a, b), line in zip(pairs, lines, strict=True):
        q_overflows, q, up_overflows, up, down_overflows, down = (int(word, 16) for word in line.split())
        assert (q - 1) * b < a <= q * b
        assert (up_overflows, up) == divmod(q * b, 2**128)
        assert down % b == 0
        assert down <= a < down + b
        assert not q_overflows | down_overflows


@pytest.mark.slow
def test_an_independent_implementation_passes(judge_with):
    outcomes = judge_with("*.cpp")
    assert_all([outcome for outcome in outcomes if "result_type.dividend" not in outcome.path], "PASS")


def test_a_lax_signature_fails(judge_with):
    patterns = ("nodiscard*", "noexcept*", "floating*", "not_a_number*", "result_type.compile*")
    lax = {"nodiscard": "", "noexcept": "", "common": "long", "overload": "int name(...);"}
    outcomes = judge_with(*patterns, **lax)
    assert_all([outcome for outcome in outcomes if ".fail." in outcome.path], "FAIL", "a marked line is accepted")
    assert_all([outcome for outcome in outcomes if "noexcept" in outcome.path], "FAIL", "must be noexcept")
    assert_all([outcome for outcome in outcomes if "result_type" in outcome.path], "FAIL", "static assertion failed")


def test_missing_assertions_fail(judge_with):
    outcomes = judge_with("*.runfail.cpp", stop="")
    assert_all(outcomes, "FAIL")
    assert {failure.kind for outcome in outcomes for failure in outcome.failures} == {"stop"}


def test_an_assertion_that_refuses_a_legal_call_fails(judge_with):
    assert_all(judge_with("legal_calls*", also_required="first != A()"), "FAIL", "SIGABRT")


def test_a_fault_in_constant_evaluation_alone_fails(judge_with):
    outcomes = judge_with("*.constexpr.*", wrong_when="__builtin_is_constant_evaluated() && a == 7")
    assert_all(outcomes, "FAIL", "constant evaluation gives the wrong result")


def test_a_fault_in_one_pair_of_types_fails(judge_with):
    """Both types share their widths with others that come first."""
    pair = "test::is_same<A, char32_t> && test::is_same<B, long long>"
    outcomes = judge_with("integers.pass.cpp", wrong_when=f"{pair} && a == 0x7fffffff && b > 1")
    assert_all(outcomes, "FAIL", "cuda::ceil_div((char32_t) 2147483647, (long long int) 2)")


@pytest.mark.parametrize(
    ("wrong_when", "says"),
    [
        ("__builtin_constant_p(b) && (b & (b - 1)) == 0 && a + b - 1 < a", ", constant (unsigned int) 8)"),
        pytest.param("__builtin_constant_p(b) && b == 3 && a > 999", ", constant (int) 3)", marks=pytest.mark.slow),
        pytest.param(
            "__builtin_constant_p(a) && !__builtin_constant_p(b)", "(constant (int) 1,", marks=pytest.mark.slow
        ),
    ],
)
def test_a_wrong_shortcut_for_a_constant_fails(judge_with, wrong_when, says):
    assert_all(judge_with("values/constants.pass.cpp", wrong_when=wrong_when), "FAIL", says)


def test_a_fault_in_one_configuration_fails(judge_with):
    assert_all(judge_with("*examples.pass.cpp", wrong_when="TEST_STD_VER == 2020 && a > b"), "FAIL", "-std=c++20")


@pytest.mark.slow
def test_one_wrong_8_bit_case_fails(judge_with):
    wrong_when = "sizeof(A) + sizeof(B) == 2 && a == 201 && b == 77"
    assert_all(judge_with("integers.pass.cpp", "values.pass.cpp", wrong_when=wrong_when), "FAIL", ") 201, (")


@pytest.mark.parametrize("mode", [pytest.param("device", marks=pytest.mark.slow), "nvrtc"])
def test_a_fault_in_the_device_branch_fails_without_a_gpu(judge_with, mode):
    on_device = "!TEST_MODE_HOST && !__builtin_is_constant_evaluated()"
    outcomes = judge_with("*.folded.*", modes=mode, wrong_when=f"{on_device} && a == 7")
    assert_all(outcomes, "FAIL", "that the device optimiser computed are wrong")


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("test", "wrong_when", "says"),
    [
        ("exhaustive", "a == 54321 && b == 1234", ") 54321, ("),
        ("32_bit", "a == 12345 && b == 67", ") 12345, ("),
        ("64_bit", "a >> 40 == 99 && b == 5", "(long long"),
        ("integers", "sizeof(A) == 16 && a == b", "__int128) "),
    ],
)
def test_a_rare_fault_fails_on_the_gpu(judge_with, test, wrong_when, says):
    assert_all(judge_with(f"{test}.pass.cpp", modes="nvrtc", gpu="required", wrong_when=wrong_when), "FAIL", says)


def test_cccl_2_8_gets_two_by_uint_max_wrong(judge, release):
    test = f"{TESTS}/values/two_by_uint_max.pass.cpp"
    params = {"impl": release("2.8.2"), "modes": "host"}
    outcomes = judge(test, expectations="none", **params).values()
    assert_all(outcomes, "FAIL", "cuda::ceil_div(2, UINT_MAX)")
    assert_all(judge(test, **params).values(), "XFAIL")


@pytest.mark.parametrize(
    "header",
    [
        "namespace cuda { constexpr int ceil_div(int a, int b) { return (a + b - 1) / b; } }\n",
        "#pragma once\nnamespace cuda { constexpr size_t ceil_div(size_t a, size_t b) { return (a + b - 1) / b; } }\n",
        "#pragma once\n",
    ],
    ids=["no guard", "needs another header", "empty"],
)
def test_a_header_that_does_not_stand_alone_and_twice_fails(judge, tmp_path, header):
    library = write_tiny_cccl(tmp_path, {"cuda/cmath": header})
    assert_all(judge("test/headers/cuda_cmath.compile.pass.cpp", impl=library, modes="host").values(), "FAIL")
