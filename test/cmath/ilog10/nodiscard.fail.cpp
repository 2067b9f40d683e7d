// [integer.nodiscard] Ignoring the result of ilog10 is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::ilog10(number); // expected-error {{result discarded}}
}
