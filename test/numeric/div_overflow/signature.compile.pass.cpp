// [integer.signature] Both forms of div_overflow have the documented result type, and are noexcept.
// REQUIRES: cccl-3.2

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

using namespace test::integers;

TEST_INTEGER_SUBJECT(Plain, DivOverflow, cuda::div_overflow(operands...));
TEST_INTEGER_SUBJECT(WithType, DivOverflow, cuda::div_overflow<Result>(operands...));

static_assert(has_result_types<Plain, cuda::overflow_result>(ForPairs<ToCommon, AllIntegers>()));
static_assert(is_noexcept<Plain>(ForPairs<ToCommon, AllIntegers>()));
static_assert(has_result_types<WithType, cuda::overflow_result>(WithType::Few()));
static_assert(is_noexcept<WithType>(WithType::Few()));

TEST_FUNC void with_output(short result)
{
  ASSERT_SAME_TYPE(decltype(cuda::div_overflow(result, 1, 2UL)), bool);
  ASSERT_NOEXCEPT(cuda::div_overflow(result, 1, 2UL));
}
