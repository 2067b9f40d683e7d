// Checks a function at run time on many pairs of types. Only the call itself is compiled once for each pair.
#ifndef CCCL_CONFORM_CEIL_DIV_RUN_TIME_H
#define CCCL_CONFORM_CEIL_DIV_RUN_TIME_H

#include "operands.h"
#include "tally.h"

namespace test::division
{
// Picks a pair by its number. Function pointers would tie every kernel of a batch to every other's calls.
template <class Function, class Set, class Dividends = typename Set::Dividends, class Divisors = typename Set::Divisors>
struct Table;

template <class Function, class Set, class... As, class... Bs>
struct Table<Function, Set, Types<As...>, Types<Bs...>>
{
  TEST_FUNC static Shape shape(int pair)
  {
    Shape found{};
    int row = pair / Set::Divisors::size;
    static_cast<void>(((row-- == 0 && (found = shape_in_row<As>(pair % Set::Divisors::size), true)) || ...));
    return found;
  }

  TEST_FUNC static Wide call(int pair, Wide a, Wide b)
  {
    Wide result = 0;
    int row = pair / Set::Divisors::size;
    static_cast<void>(
        ((row-- == 0 && (result = call_in_row(pair % Set::Divisors::size, static_cast<As>(a), b), true)) || ...));
    return result;
  }

private:
  template <class A>
  TEST_FUNC static Shape shape_in_row(int column)
  {
    constexpr int divisor_bits[] = {Set::template shape<A, Bs>.b...};
    constexpr int common_bits[] = {Set::template shape<A, Bs>.common...};
    return {value_bits<A>, divisor_bits[column], common_bits[column]};
  }

  template <class A>
  TEST_FUNC TEST_NOINLINE static Wide call_in_row(int column, A a, Wide b)
  {
    Wide result = 0;
    static_cast<void>(((column-- == 0 && (result = Function::call(a, static_cast<Bs>(b)), true)) || ...));
    return result;
  }
};

inline constexpr int samples_per_pair = 1024;

TEST_FUNC constexpr bool is_tiny(Shape shape)
{
  return shape.a <= 8 && shape.b <= 8;
}

TEST_FUNC constexpr int case_count(Shape shape)
{
  return is_tiny(shape) ? 1 << (shape.a + shape.b) : boundary_count * boundary_count + samples_per_pair;
}

// The same cases however many threads share them.
TEST_FUNC TEST_NOINLINE inline Case<Wide> case_at(Shape shape, int pair, int index)
{
  if (is_tiny(shape))
    return {static_cast<Wide>(index >> shape.b), static_cast<Wide>(index) & ones(shape.b)};
  if (index >= samples_per_pair)
    return boundary_case(shape, index - samples_per_pair);
  Random random(static_cast<unsigned long long>(pair) * samples_per_pair + static_cast<unsigned>(index));
  return random_case<Wide>(random, shape, static_cast<unsigned>(index));
}

// All values of 8-bit pairs; boundaries and seeded samples of the others. Blocks share the pairs, threads the cases.
template <class Function, class Set>
TEST_FUNC void check_at_run_time()
{
  const Share block = block_share();
  const Share thread = thread_share();
  Tally tally{};
  for (int pair = static_cast<int>(block.index); pair < Set::size; pair += static_cast<int>(block.count))
  {
    const Shape shape = Table<Function, Set>::shape(pair);
    for (int index = static_cast<int>(thread.index); index < case_count(shape); index += static_cast<int>(thread.count))
    {
      const Case<Wide> next = case_at(shape, pair, index);
      if (next.b == 0 || !Function::is_defined(next.a, next.b, shape.common))
        continue;
      const Wide seen = Table<Function, Set>::call(pair, next.a, next.b);
      ++tally.cases;
      if (seen != Function::expected(next.a, next.b))
        tally.fail(pair, next.a, next.b, seen);
    }
  }
  report<Function, Set>(tally);
}
} // namespace test::division

#endif
