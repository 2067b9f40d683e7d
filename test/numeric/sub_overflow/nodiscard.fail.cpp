// [integer.nodiscard] Ignoring the result of sub_overflow is diagnosed.
// REQUIRES: cccl-3.2

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number, int result)
{
  cuda::sub_overflow(number, number);         // expected-error {{result discarded}}
  cuda::sub_overflow(result, number, number); // expected-error {{result discarded}}
}
