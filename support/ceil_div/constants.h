// Checks a function at run time on calls that have a constant operand, for which an implementation may have a shortcut.
#ifndef CCCL_CONFORM_CEIL_DIV_CONSTANTS_H
#define CCCL_CONFORM_CEIL_DIV_CONSTANTS_H

#include "../integers/cases.h"
#include "../test_macros.h"
#include "oracle.h"
#include "types.h"

namespace test::division::constants
{
template <class A, class B>
struct Pair
{
};

// Each sign and width alone, the everyday mixtures, and an enumeration. Device code for 128 bits is dear to compile.
using NarrowPairs =
    Types<Pair<int, int>, Pair<unsigned, unsigned>, Pair<long long, long long>, Pair<unsigned long, unsigned long>,
          Pair<unsigned, int>, Pair<int, unsigned>, Pair<unsigned long long, int>, Pair<unsigned long, unsigned>,
          Pair<unsigned char, unsigned char>, Pair<short, ScopedInt>>;
#if TEST_MODE_HOST
using TypePairs = NarrowPairs::With<Pair<widest_uint, widest_uint>>;
using Word = Wide;
#else
using TypePairs = NarrowPairs;
using Word = unsigned long long;
#endif

inline constexpr int constant_count = 10;

// Powers of two and other numbers, from 0 to the greatest with that many bits.
TEST_FUNC constexpr Word constant_at(int index, int bits)
{
  const auto most = ones<Word>(bits);
  const Word wanted[constant_count] = {0, 1, 2, 3, 32, 256, 1000, (most >> bits / 2) + 1, most / 2 + 1, most};
  return wanted[index] <= most ? wanted[index] : most - 1;
}

// The calls are numbered: each constant as the divisor, each as the dividend, and a few with two constants.
inline constexpr int call_count = 2 * constant_count + 3;

TEST_FUNC constexpr bool has_constant_dividend(int call)
{
  return call >= constant_count;
}

TEST_FUNC constexpr bool has_constant_divisor(int call)
{
  return call / constant_count != 1;
}

// Those of one call, where `variable` is the one that is not constant.
TEST_FUNC constexpr Case<Word> operands_of(int call, Shape shape, Word variable)
{
  const int index = call % constant_count;
  if (!has_constant_dividend(call))
    return {variable, index == 0 ? 8 : constant_at(index, shape.b)};
  if (!has_constant_divisor(call))
    return {constant_at(index, shape.a), variable};
  const Case<Word> both[] = {{ones<Word>(shape.a), 32}, {ones<Word>(shape.a) - 40, 3}, {0, 2}};
  return both[index];
}

template <class A, class B>
inline constexpr Shape shape_of = OrdinaryPairs<Types<>>::shape<A, B>;

template <class Function, class A, class B, int call = 0>
TEST_FUNC TEST_INLINE Wide make_call(int wanted, Word variable)
{
  if constexpr (call + 1 != call_count)
    if (wanted != call)
      return make_call<Function, A, B, call + 1>(wanted, variable);
  constexpr Case<Word> fixed = operands_of(call, shape_of<A, B>, 0);
  return Function::call(static_cast<A>(has_constant_dividend(call) ? fixed.a : variable),
                        static_cast<B>(has_constant_divisor(call) ? fixed.b : variable));
}

// With `flatten`, the optimiser sees each constant inside the function under test, however large that is.
template <class Function, class A, class B>
TEST_FUNC TEST_NOINLINE __attribute__((flatten)) Wide result_of(int call, Word variable)
{
  return make_call<Function, A, B>(call, variable);
}

template <class Function, class... A, class... B>
TEST_FUNC void check_pairs(Types<Pair<A, B>...>)
{
  const Shape shapes[] = {shape_of<A, B>...};
  const char* const dividends[] = {detail::signature<A>()...};
  const char* const divisors[] = {detail::signature<B>()...};
  int tried = 0;
  for (int step = 0, end = opaque(static_cast<int>(sizeof...(A)) * call_count); step != end; ++step)
  {
    const int pair = step / call_count;
    const int call = step % call_count;
    const Shape shape = shapes[pair];
    const bool fixed_a = has_constant_dividend(call);
    const bool fixed_b = has_constant_divisor(call);
    const int bits = fixed_a ? shape.b : shape.a;
    const unsigned count = fixed_a && fixed_b ? 1 : boundary_count(integers::Boundaries::many, bits);
    for (unsigned index = 0; index != count; ++index)
    {
      const Word variable = integers::boundary<Word>(integers::Boundaries::many, bits, index);
      const auto [a, b] = operands_of(call, shape, variable);
      if (b == 0)
        continue;
      const auto [expected, overflows] = Function::expected(a, b);
      if (overflows || expected > ones<Word>(shape.common))
        continue;
      Wide result = 0;
      int position = 0;
      static_cast<void>(((position++ == pair && (result = result_of<Function, A, B>(call, variable), true)) || ...));
      ++tried;
      if (result == expected)
        continue;
      // Behind a name, because a failure quotes the check as it is written.
#define THE_CALL                                                                                                       \
  Function::name(), "(", fixed_a ? "constant (" : "(", detail::template_argument(dividends[pair]), ") ", a, ", ",      \
      fixed_b ? "constant (" : "(", detail::template_argument(divisors[pair]), ") ", b, ")"
      CHECK_EQ(result, expected, THE_CALL);
#undef THE_CALL
      return;
    }
  }
  CHECK(tried != 0);
}
} // namespace test::division::constants

namespace test::division
{
// Constant divisors and constant dividends, each with the boundary values of the other operand. It ends at the first
// wrong result.
template <class Function>
TEST_FUNC void check_with_constants()
{
  constants::check_pairs<Function>(constants::TypePairs());
}
} // namespace test::division

#endif
