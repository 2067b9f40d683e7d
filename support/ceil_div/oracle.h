// What ceil_div, round_up and round_down must return, for operands that are not negative. It includes no library.
#ifndef CCCL_CONFORM_CEIL_DIV_ORACLE_H
#define CCCL_CONFORM_CEIL_DIV_ORACLE_H

#include "../integers/numbers.h"

namespace test::division
{
using integers::ones;
using integers::Wide;

template <class Word>
struct Case
{
  Word a;
  Word b;
};

template <class Word>
struct Answer
{
  Word result;
  bool overflows; // the word cannot hold the result
};

// Each oracle works from the quotient and the remainder, so that no step but the last can overflow.
struct CeilDivOracle
{
  TEST_FUNC static constexpr const char* name() { return "cuda::ceil_div"; }
  static constexpr bool can_overflow = false;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(Word a, Word b)
  {
    const Word quotient = a / b;
    return {quotient * b == a ? quotient : quotient + 1, false};
  }
};

struct RoundUpOracle
{
  TEST_FUNC static constexpr const char* name() { return "cuda::round_up"; }
  static constexpr bool can_overflow = true;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(Word a, Word b)
  {
    const Word remainder = a % b;
    const Word gap = remainder == 0 ? 0 : b - remainder;
    return {a + gap, gap > ~a};
  }
};

struct RoundDownOracle
{
  TEST_FUNC static constexpr const char* name() { return "cuda::round_down"; }
  static constexpr bool can_overflow = false;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(Word a, Word b)
  {
    return {a - a % b, false};
  }
};
} // namespace test::division

#endif
