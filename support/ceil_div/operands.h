// The operand values that tests try: a few edges at compile time; boundaries and seeded samples at run time.
#ifndef CCCL_CONFORM_CEIL_DIV_OPERANDS_H
#define CCCL_CONFORM_CEIL_DIV_OPERANDS_H

#include "../harness/inputs.h"
#include "oracle.h"
#include "types.h"

namespace test::division
{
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

TEST_FUNC inline int boundary_power(unsigned index)
{
  constexpr unsigned char powers[] = {1, 2, 6, 7, 8, 14, 15, 16, 24, 30, 31, 32, 53, 62, 63, 64, 126, 127, 128};
  return powers[index];
}

// From 2^k - 2 to 2^k + 1, for the k at which some integer or floating-point type, or half of its range, ends.
template <class Word>
TEST_FUNC Word boundary(unsigned index)
{
  return ones<Word>(boundary_power(index / 4)) - 1 + index % 4;
}

// How many of them fit in an integer type with this many value bits. The last is its largest value.
TEST_FUNC inline unsigned boundary_count(int bits)
{
  unsigned index = 0;
  while (boundary_power(index) != bits)
    ++index;
  return 4 * index + 2;
}

// 2^k - 1, 2^k and 2^k + 1 for every k below the width of the type, so three for each of its bits.
template <class Word>
TEST_FUNC Word near_power(unsigned index)
{
  return (Word{1} << index / 3) + index % 3 - 1;
}

// Its length is as random as its bits. Otherwise nearly every quotient would be 1 or 2.
template <class Word>
TEST_FUNC Word random_operand(Random& random, int bits)
{
  auto value = static_cast<Word>(random.next());
  if constexpr (sizeof(Word) > sizeof(unsigned long long))
    value = value << 64 | random.next();
  const auto dropped = static_cast<unsigned>(random.next() >> 48) * static_cast<unsigned>(bits) >> 16;
  return (value & ones<Word>(bits)) >> dropped;
}

// The numbered cases for one pair of widths: all values, or else all pairs of boundaries and then seeded samples. In the
// first samples, one operand goes through the neighbours of every power of two.
struct Cases
{
  int a_bits;
  int b_bits;
  bool exhaustive;
  unsigned b_boundaries = boundary_count(b_bits);
  unsigned boundary_pairs = boundary_count(a_bits) * b_boundaries;

  TEST_FUNC unsigned long long count(unsigned long long samples) const
  {
    return exhaustive ? 1ULL << (a_bits + b_bits) : boundary_pairs + 3U * (a_bits + b_bits) + samples;
  }
};

template <class Word>
TEST_FUNC Case<Word> case_at(Cases cases, unsigned long long index)
{
  const auto [a_bits, b_bits, exhaustive, b_boundaries, boundary_pairs] = cases;
  const auto low = static_cast<unsigned>(index);
  if (exhaustive)
    return {low >> b_bits, low & ones<unsigned>(b_bits)};
  if (index < boundary_pairs)
    return {boundary<Word>(low / b_boundaries), boundary<Word>(low % b_boundaries)};
  Random random(index << 16 | static_cast<unsigned>(a_bits << 8 | b_bits));
  const Word a = random_operand<Word>(random, a_bits);
  const Word drawn = random_operand<Word>(random, b_bits);
  const Word b = drawn == 0 ? 1 : drawn;
  if (const unsigned a_powers = 3 * a_bits; index < boundary_pairs + a_powers + 3 * b_bits)
  {
    const unsigned sample = low - boundary_pairs;
    return sample < a_powers ? Case<Word>{near_power<Word>(sample), b}
                             : Case<Word>{a, near_power<Word>(sample - a_powers)};
  }
  // Every fourth dividend is a multiple of the divisor or next to one, which chance would rarely give.
  return {low % 4 != 0 ? a : (a - a % b + low % 3 - 1) & ones<Word>(a_bits), b};
}
} // namespace test::division

#endif
