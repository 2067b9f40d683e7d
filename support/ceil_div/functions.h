// Each function under test beside its oracle, so that one driver serves all three.
#ifndef CCCL_CONFORM_CEIL_DIV_FUNCTIONS_H
#define CCCL_CONFORM_CEIL_DIV_FUNCTIONS_H

#include "oracle.h"

namespace test::division
{
struct CeilDivOracle
{
  TEST_FUNC static constexpr const char* name() { return "cuda::ceil_div"; }
  TEST_FUNC static constexpr bool is_defined(Wide, Wide, int) { return true; }
  TEST_FUNC static constexpr Wide expected(Wide a, Wide b) { return ceiling(a, b); }
};

struct RoundUpOracle
{
  TEST_FUNC static constexpr const char* name() { return "cuda::round_up"; }
  TEST_FUNC static constexpr bool is_defined(Wide a, Wide b, int result_bits)
  {
    return gap_to_multiple(a, b) <= ones(result_bits) - a;
  }
  TEST_FUNC static constexpr Wide expected(Wide a, Wide b) { return a + gap_to_multiple(a, b); }
};

struct RoundDownOracle
{
  TEST_FUNC static constexpr const char* name() { return "cuda::round_down"; }
  TEST_FUNC static constexpr bool is_defined(Wide, Wide, int) { return true; }
  TEST_FUNC static constexpr Wide expected(Wide a, Wide b) { return multiple_below(a, b); }
};
} // namespace test::division

// Defines the class NAME, which calls FUNCTION and is judged by ORACLE. A macro, because a qualified name must be
// declared where it is written, and an implementation need not have all three functions.
#define TEST_DIVISION_FUNCTION(NAME, FUNCTION, ORACLE)                                                                 \
  struct NAME : ::test::division::ORACLE                                                                               \
  {                                                                                                                    \
    template <class A, class B>                                                                                        \
    TEST_FUNC static constexpr ::test::division::Wide call(A a, B b)                                                   \
    {                                                                                                                  \
      return static_cast<::test::division::Wide>(FUNCTION(a, b));                                                      \
    }                                                                                                                  \
  }

#endif
