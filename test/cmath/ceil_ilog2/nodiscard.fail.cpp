// [integer.nodiscard] Ignoring the result of ceil_ilog2 is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::ceil_ilog2(number); // expected-error {{result discarded}}
}
