// [integer.nodiscard] Ignoring the result of div_overflow is diagnosed.
// REQUIRES: cccl-3.2

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number, int result)
{
  cuda::div_overflow(number, number);         // expected-error {{result discarded}}
  cuda::div_overflow(result, number, number); // expected-error {{result discarded}}
}
