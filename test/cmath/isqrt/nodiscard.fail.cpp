// [integer.nodiscard] Ignoring the result of isqrt is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::isqrt(number); // expected-error {{result discarded}}
}
