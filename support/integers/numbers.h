// Whole numbers for the oracles, which compute as if integers had no bounds. It includes no library.
//
// Everything here takes a Word: an unsigned type of 32 bits or more that is as wide as the widest type of a call.
#ifndef CCCL_CONFORM_INTEGERS_NUMBERS_H
#define CCCL_CONFORM_INTEGERS_NUMBERS_H

#include "../harness/integer_type.h"

#define TEST_ORACLE TEST_FUNC TEST_INLINE constexpr

namespace test::integers
{
using Wide = widest_uint;

template <class Word>
inline constexpr int word_bits = 8 * static_cast<int>(sizeof(Word));

// The largest value with this many bits, from one to all of the word's.
template <class Word = Wide>
TEST_ORACLE Word ones(int bits)
{
  return ~Word{0} >> (word_bits<Word> - bits);
}

// The number low + high * 2^word_bits. No type holds one whose `high` is neither 0 nor -1.
template <class Word>
struct Number
{
  Word low;
  int high;

  TEST_ORACLE bool is_negative() const { return high < 0; }
  TEST_ORACLE bool is_zero() const { return low == 0 && high == 0; }
  TEST_ORACLE bool is_positive() const { return high >= 0 && !is_zero(); }

  // Of a number that some type holds.
  TEST_ORACLE Word magnitude() const { return is_negative() ? 0 - low : low; }

  template <class Wider>
  TEST_ORACLE Wider extended() const
  {
    return (static_cast<Wider>(high) << word_bits<Word>) | low;
  }

  TEST_ORACLE bool fits(IntegerType type) const
  {
    const Word most = ones<Word>(type.bits);
    return high == 0 ? low <= most : high == -1 && type.is_signed && ~low <= most;
  }

  TEST_ORACLE Number operator+(Number other) const
  {
    const Word sum = low + other.low;
    return {sum, high + other.high + (sum < low ? 1 : 0)};
  }

  TEST_ORACLE Number operator-(Number other) const
  {
    return {low - other.low, high - other.high - (low < other.low ? 1 : 0)};
  }

  TEST_ORACLE Number negated_if(bool condition) const { return condition ? Number{0, 0} - *this : *this; }
};

// `bits` are those of a value of that type, extended by its sign.
template <class Word>
TEST_ORACLE Number<Word> number(Word bits, IntegerType type)
{
  return {bits, type.is_signed && bits >> (word_bits<Word> - 1) != 0 ? -1 : 0};
}

// The value of that type which has the same low bits, extended by its sign.
template <class Word>
TEST_ORACLE Word wrapped(Word bits, IntegerType type)
{
  const Word low = bits & ones<Word>(type.width());
  const Word sign = type.is_signed ? Word{1} << type.bits : 0;
  return (low ^ sign) - sign;
}

// The word above the one that a * b gives.
template <class Word>
TEST_ORACLE Word high_product(Word a, Word b)
{
  if constexpr (sizeof(Word) < sizeof(Wide))
  {
    using Double = typename UnsignedOfSize<2 * sizeof(Word)>::type;
    return static_cast<Word>((static_cast<Double>(a) * b) >> word_bits<Word>);
  }
  else
  {
    constexpr int half = word_bits<Word> / 2;
    const Word mask = ones<Word>(half);
    const Word first = ((a >> half) * (b & mask)) + (((a & mask) * (b & mask)) >> half);
    const Word second = ((a & mask) * (b >> half)) + (first & mask);
    return ((a >> half) * (b >> half)) + (first >> half) + (second >> half);
  }
}

// Of two numbers that some type holds. Beyond a word, only the sign and the low bits are kept.
template <class Word>
TEST_ORACLE Number<Word> product(Number<Word> a, Number<Word> b)
{
  if constexpr (sizeof(Word) < sizeof(Wide))
  {
    // In one multiplication, because a solver cannot see that two ways to multiply agree.
    using Double = typename UnsignedOfSize<2 * sizeof(Word)>::type;
    const Double whole = a.template extended<Double>() * b.template extended<Double>();
    const auto upper = static_cast<Word>(whole >> word_bits<Word>);
    if (a.is_negative() != b.is_negative() && upper != 0)
      return {static_cast<Word>(whole), upper == ~Word{0} ? -1 : -2};
    return {static_cast<Word>(whole), upper == 0 ? 0 : 2};
  }
  else
  {
    const Word upper = high_product(a.magnitude(), b.magnitude());
    return Number<Word>{a.magnitude() * b.magnitude(), upper == 0 ? 0 : 2}.negated_if(a.is_negative() !=
                                                                                      b.is_negative());
  }
}

// Rounded towards zero.
template <class Word>
TEST_ORACLE Number<Word> quotient(Number<Word> a, Number<Word> b)
{
  return Number<Word>{a.magnitude() / b.magnitude(), 0}.negated_if(a.is_negative() != b.is_negative());
}
} // namespace test::integers

#endif
