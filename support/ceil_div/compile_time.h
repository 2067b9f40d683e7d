// Checks that need no run: constant evaluation, and the device's run-time branch as the optimiser folds it.
#ifndef CCCL_CONFORM_CEIL_DIV_COMPILE_TIME_H
#define CCCL_CONFORM_CEIL_DIV_COMPILE_TIME_H

#include "../harness/folded.h"
#include "oracle.h"
#include "types.h"

namespace test::division
{
inline constexpr int edge_count = 12;

// Where the usual formulas go wrong: at zero, around a multiple, and where a + b overflows.
TEST_FUNC constexpr Case<Wide> edge(Shape shape, int index)
{
  const Wide a = ones(shape.a);
  const Wide b = ones(shape.b);
  const Case<Wide> edges[edge_count] = {{0, 1}, {0, b}, {1, b}, {2, b}, {6, 3},     {7, 3},
                                        {8, 3}, {a, 1}, {a, 2}, {a, b}, {a - 1, b}, {a / 2, b / 4 + 1}};
  return edges[index];
}

struct Expectation
{
  Wide a;
  Wide b;
  Wide result;
};

struct Expectations
{
  Expectation edges[edge_count];
};

// An edge whose result would overflow is replaced by one whose result is 0.
template <class Function>
TEST_FUNC constexpr Expectations expect(Shape shape)
{
  Expectations all{};
  for (int index = 0; index != edge_count; ++index)
  {
    const Case<Wide> next = edge(shape, index);
    const Answer<Wide> answer = Function::expected(next.a, next.b);
    const bool fits = !answer.overflows && answer.result <= ones(shape.common);
    all.edges[index] = fits ? Expectation{next.a, next.b, answer.result} : Expectation{0, 1, 0};
  }
  return all;
}

// Worked out once for all the pairs that have one shape.
template <class Function, int a_bits, int b_bits, int common_bits>
inline constexpr Expectations expectations = expect<Function>({a_bits, b_bits, common_bits});

struct Verdict
{
  Expectation wanted;
  Wide seen;
};

template <class Function, class A, class B>
TEST_FUNC constexpr Verdict first_mismatch(const Expectations& all)
{
  for (const Expectation& next : all.edges)
  {
    const Wide seen = Function::call(static_cast<A>(next.a), static_cast<B>(next.b));
    if (seen != next.result)
      return {next, seen};
  }
  return {};
}

// The compiler's message spells out the arguments.
template <class A, class B, Wide dividend, Wide divisor, Wide expected, Wide seen>
struct ConstantResult
{
  static_assert(seen == expected, "constant evaluation gives the wrong result");
};

template <class Function, class Set>
struct ConstantEvaluation
{
  template <class A, class B>
  struct Claim
  {
    static constexpr Shape shape = Set::template shape<A, B>;
    static constexpr Verdict verdict =
        first_mismatch<Function, A, B>(expectations<Function, shape.a, shape.b, shape.common>);
    ConstantResult<A, B, verdict.wanted.a, verdict.wanted.b, verdict.wanted.result, verdict.seen> result;
  };
};

template <class Function, class Set>
inline constexpr bool is_right_in_constant_evaluation =
    holds_for_all<ConstantEvaluation<Function, Set>::template Claim, typename Set::Dividends, typename Set::Divisors>;

#if !TEST_MODE_HOST
// Not TEST_INLINE: the optimiser folds many small functions much sooner than one large one.
template <class Function, class Set, class A, class B>
TEST_DEVICE Folded fold_pair()
{
  Folded folded;
  constexpr Shape shape = Set::template shape<A, B>;
  constexpr Expectations all = expectations<Function, shape.a, shape.b, shape.common>;
#  pragma unroll
  for (const Expectation& next : all.edges)
  {
    auto a = static_cast<A>(next.a);
    auto b = static_cast<B>(next.b);
    folded.check(Function::call(a, b), next.result, a, b);
  }
  return folded;
}

template <class Function, class Set, class A, class... Bs>
TEST_DEVICE TEST_INLINE void fold_row(Folded& folded, Types<Bs...>)
{
  (folded.add(fold_pair<Function, Set, A, Bs>()), ...);
}

template <class Function, class Set, class... As>
TEST_DEVICE TEST_INLINE void fold_rows(Folded& folded, Types<As...>)
{
  (fold_row<Function, Set, As>(folded, typename Set::Divisors{}), ...);
}

// The whole body of a TEST_PROBE.
template <class Function, class Set>
TEST_DEVICE TEST_INLINE void fold()
{
  Folded folded;
  fold_rows<Function, Set>(folded, typename Set::Dividends{});
  folded.report();
}
#endif
} // namespace test::division

#endif
