// A table of examples is a function that passes each operand through `given`, so that it can be tried both ways.
#ifndef CCCL_CONFORM_INTEGERS_EXAMPLES_H
#define CCCL_CONFORM_INTEGERS_EXAMPLES_H

#include "../harness/checks.h"
#include "../harness/inputs.h"
#include "../harness/integer_type.h"

namespace test::integers
{
struct AsConstants
{
  template <class T>
  TEST_FUNC TEST_INLINE constexpr T operator()(T value) const
  {
    return value;
  }
};

struct AsVariables
{
  template <class T>
  TEST_FUNC T operator()(T value) const
  {
    return opaque(value);
  }
};

#if TEST_HAS_INT128
// There are no 128-bit literals.
TEST_FUNC constexpr __uint128_t halves(unsigned long long high, unsigned long long low)
{
  return (__uint128_t{high} << 64) | low;
}
#endif

// Whether an overflow_result has these two members.
template <class Result, class Value>
TEST_FUNC constexpr bool gives(Result result, Value value, bool overflow)
{
  return detail::equal(result.value, value) && result.overflow == overflow;
}
} // namespace test::integers

#endif
