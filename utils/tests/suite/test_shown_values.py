"""Failures show values in their own types, and types by their names. The host stands in for one thread of a GPU."""

import pytest

_ONE_THREAD = """
#include "test_macros.h"
struct { unsigned x; } const threadIdx{0}, blockIdx{0}, blockDim{32}, gridDim{1};
inline void __syncwarp(unsigned = 0) {}
inline int __all_sync(unsigned, int holds) { return holds; }
inline int __clz(int) { return 0; }
inline int __clzll(long long) { return 0; }
inline void atomicMax(unsigned long long*, unsigned long long) {}
namespace test
{
template <class T> T* scratch() { static T findings[8]; return findings; }
inline unsigned launch_index() { return 1; }
}
#include "gpu/shuffles.h"
#include "gpu/sweep.h"

template <class T>
void shift(T seen, T expected, test::Gives gives = test::Gives::operand_type)
{
  const auto evaluate = [=](test::Operands) { return test::Results{test::to_bits(seen), test::to_bits(expected)}; };
  test::Sweep sweep(test::Effort::brief);
  sweep.check<test::ShiftInputs<test::width_of<T>>>("shr", test::value_type<T>(), evaluate, gives);
}

template <class T>
void shuffle(T seen, T expected)
{
  const auto seen_bits = test::to_bits(seen), expected_bits = test::to_bits(expected);
  test::detail::check_result("shfl_sync_up(", test::value_type<T>(), ", ", {}, seen_bits, expected_bits);
}
"""
# As --write-expectations has put them into users' files.
_SHIFT = 'value: CHECK_EQ(seen, expected, name, "(", type, " with bits ", hex(in.a), ", ", in.b, ")") failed: shr('
_SHUFFLE = (
    'value: CHECK_EQ(seen, expected, name, type, overload, call.b, ", ", hex(call.c), ", ", hex(call.mask), '
    '") in lane ", lane_index()) failed: shfl_sync_up('
)
WRONG = {
    "shift(0x7fffffffffffffffLL, -1LL)": (f"{_SHIFT}long", "9223372036854775807", "-1"),
    "shift<short>(-32768, 32767)": (f"{_SHIFT}short", "-32768", "32767"),
    "shift(0ULL, ~0ULL)": (_SHIFT, "0", "18446744073709551615"),
    "shift(-1, 3, test::Gives::unsigned_integer)": (_SHIFT, "4294967295", "3"),
    "shift(-0.0, 0.0)": (f"{_SHIFT}double", "-0 (0x8000000000000000)", "0 (0x0000000000000000)"),
    "shuffle(1.0f, 1.5f)": (f"{_SHUFFLE}float, ", "1 (0x3f800000)", "1.5 (0x3fc00000)"),
    "shuffle(test::Enum<int>{-2}, test::Enum<int>{2})": (_SHUFFLE, "-2", "2"),
    "shuffle<test::Halves<short>>({1, 2}, {2, 1})": (_SHUFFLE, "bytes{01000200}", "bytes{02000100}"),
}
RIGHT = 'shuffle(__builtin_nanf(""), __builtin_nanf("")); shift(-1, -1)'
_WIDE = "template <class, class> struct Pair {};\nusing Type = Pair<__int128, unsigned __int128>::type;\n"
_OLDER_FILE = """\
format = 1
[[defect]]
implementation = "cccl"
reason = "planted"
fails_with = ["Pair<**128-BIT SIGNED INTEGER**, **128-BIT UNSIGNED INTEGER**>"]
"""


@pytest.fixture(scope="module")
def outcomes(judge, write_tests):
    calls = [*WRONG, RIGHT]
    test = '// MODES: host\n// BUILDS: optimised\n#include "test_macros.h"\n#include "thread.h"\n'
    files = {f"{n}.pass.cpp": f"{test}int main(int, char**) {{ {call}; return 0; }}\n" for n, call in enumerate(calls)}
    judged = judge(write_tests({"thread.h": f"#pragma once\n{_ONE_THREAD}", **files}), modes="host")
    return {call: judged[f"{n}.pass.cpp/host"] for n, call in enumerate(calls)}


@pytest.mark.parametrize("call", WRONG)
def test_a_wrong_result_is_shown_in_its_type(outcomes, call):
    start, seen, expected = WRONG[call]
    [failure] = outcomes[call].failures
    assert (failure.seen, failure.expected) == (seen, expected), outcomes[call].describe()
    assert failure.text().startswith(start)


def test_results_are_still_compared_by_their_bits(outcomes):
    assert outcomes[RIGHT].code.value == "PASS", outcomes[RIGHT].describe()


def test_nvrtcs_errors_name_the_128_bit_integers_and_older_files_still_excuse_them(judge, write_tests):
    tests = write_tests({"wide.compile.pass.cpp": _WIDE})
    known = tests.with_suffix(".toml")
    known.write_text(f'{_OLDER_FILE}tests = ["{tests}/wide.compile.pass.cpp"]\n')
    [outcome] = judge(tests, modes="nvrtc", expectations=known).values()
    assert "Pair<__int128, unsigned __int128>" in outcome.failures[0].seen
    assert outcome.code.value == "XFAIL"


def test_a_failed_check_names_them_too(judge, write_tests):
    """The text is what test::type_name gives under NVRTC."""
    check = 'CHECK(test::opaque(false), "(**128-BIT UNSIGNED INTEGER** *)")'
    test = f'#include "test_macros.h"\nint main(int, char**) {{ {check}; return 0; }}\n'
    [outcome] = judge(write_tests({"wide.pass.cpp": test}), modes="host").values()
    assert outcome.failures[0].summary.endswith("failed: (unsigned __int128 *)")
