// What ceil_div, round_up and round_down must return, for operands that are not negative. It includes no library.
#ifndef CCCL_CONFORM_CEIL_DIV_ORACLE_H
#define CCCL_CONFORM_CEIL_DIV_ORACLE_H

#include "../harness/traits.h"

namespace test::division
{
// Holds every legal operand and result.
using Wide = widest_uint;

// The largest value with this many bits, which may be all of the word's.
template <class Word = Wide>
TEST_FUNC constexpr Word ones(int bits)
{
  return ~Word{0} >> (8 * static_cast<int>(sizeof(Word)) - bits);
}

// Whether x * y >= bound, worked out in twice the width of Word.
template <class Word>
TEST_FUNC constexpr bool product_reaches(Word x, Word y, Word bound)
{
  constexpr int half = 4 * sizeof(Word);
  constexpr Word mask = ones<Word>(half);
  const Word lower = (x >> half) * (y & mask) + ((x & mask) * (y & mask) >> half);
  const Word upper = (x & mask) * (y >> half) + (lower & mask);
  const Word high_word = (x >> half) * (y >> half) + (lower >> half) + (upper >> half);
  return high_word != 0 || x * y >= bound;
}

// The definition itself, with no division: q is the least number with q * b >= a.
template <class Word>
TEST_FUNC constexpr bool is_ceiling(Word a, Word b, Word q)
{
  return product_reaches(q, b, a) && (q == 0 || !product_reaches<Word>(q - 1, b, a));
}

TEST_FUNC constexpr Wide ceiling(Wide a, Wide b)
{
  return a / b + (a % b != 0 ? 1 : 0);
}

TEST_FUNC constexpr Wide multiple_below(Wide a, Wide b)
{
  return a - a % b;
}

// How far the next multiple of b is from a. Unlike that multiple, it cannot overflow.
TEST_FUNC constexpr Wide gap_to_multiple(Wide a, Wide b)
{
  const Wide remainder = a % b;
  return remainder == 0 ? 0 : b - remainder;
}
} // namespace test::division

#endif
