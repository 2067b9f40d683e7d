// The operand values that tests try: a few edges at compile time; boundaries and seeded samples at run time.
#ifndef CCCL_CONFORM_CEIL_DIV_OPERANDS_H
#define CCCL_CONFORM_CEIL_DIV_OPERANDS_H

#include "../harness/inputs.h"
#include "oracle.h"
#include "types.h"

namespace test::division
{
// A divisor of 0 marks a case that the pair of types cannot hold.
template <class Word>
struct Case
{
  Word a;
  Word b;
};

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

inline constexpr int boundary_powers = 19;
inline constexpr int boundary_count = 4 * boundary_powers;

// From 2^k - 2 to 2^k + 1, for the k at which some integer or floating-point type, or half of its range, ends.
TEST_FUNC inline Wide boundary(int index)
{
  constexpr int powers[boundary_powers] = {1, 2, 6, 7, 8, 14, 15, 16, 24, 30, 31, 32, 53, 62, 63, 64, 126, 127, 128};
  const int power = powers[index / 4];
  return power > value_bits<Wide> ? 0 : ones(power) - 1 + static_cast<Wide>(index % 4);
}

// `index` is below the square of boundary_count.
TEST_FUNC TEST_NOINLINE inline Case<Wide> boundary_case(Shape shape, int index)
{
  const Wide a = boundary(index / boundary_count);
  const Wide b = boundary(index % boundary_count);
  return {a, a <= ones(shape.a) && b <= ones(shape.b) ? b : 0};
}

// Its length is as random as its bits. Otherwise nearly every quotient would be 1 or 2.
template <class Word>
TEST_FUNC Word random_operand(Random& random, int bits)
{
  auto value = static_cast<Word>(random.next());
  if constexpr (sizeof(Word) > sizeof(unsigned long long))
    value = value << 64 | random.next();
  const auto dropped = static_cast<unsigned>(random.next()) % static_cast<unsigned>(bits);
  return (value & ones<Word>(bits)) >> dropped;
}

// On every fourth turn the dividend is a multiple of the divisor or next to one, which chance would rarely give.
template <class Word>
TEST_FUNC Case<Word> random_case(Random& random, Shape shape, unsigned turn)
{
  const Word a = random_operand<Word>(random, shape.a);
  const Word drawn = random_operand<Word>(random, shape.b);
  const Word b = drawn == 0 ? 1 : drawn;
  if (turn % 4 != 0)
    return {a, b};
  return {(a - a % b + turn % 3 - 1) & ones<Word>(shape.a), b};
}
} // namespace test::division

#endif
