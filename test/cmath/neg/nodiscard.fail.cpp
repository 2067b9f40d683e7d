// [integer.nodiscard] Ignoring the result of neg is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::neg(number); // expected-error {{result discarded}}
}
