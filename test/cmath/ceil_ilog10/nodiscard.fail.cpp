// [integer.nodiscard] Ignoring the result of ceil_ilog10 is diagnosed.
// REQUIRES: cccl-3.5

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::ceil_ilog10(number); // expected-error {{result discarded}}
}
