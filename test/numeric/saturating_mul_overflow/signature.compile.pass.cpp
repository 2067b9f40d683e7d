// [integer.signature] saturating_mul_overflow has the documented result type, and is noexcept.
// REQUIRES: cccl-3.4

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

static_assert(has_result_types<Subject, cuda::overflow_result>(Subject::Signatures()));
static_assert(is_noexcept<Subject>(Subject::Signatures()));

TEST_FUNC void with_output(int result)
{
  ASSERT_SAME_TYPE(decltype(cuda::saturating_mul_overflow(result, 1, 2)), bool);
  ASSERT_NOEXCEPT(cuda::saturating_mul_overflow(result, 1, 2));
}
