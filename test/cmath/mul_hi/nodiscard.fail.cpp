// [integer.nodiscard] Ignoring the result of mul_hi is diagnosed.
// REQUIRES: cccl-3.2

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::mul_hi(number, number); // expected-error {{result discarded}}
}
