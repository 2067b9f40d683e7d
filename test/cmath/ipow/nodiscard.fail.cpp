// [integer.nodiscard] Ignoring the result of ipow is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::ipow(number, number); // expected-error {{result discarded}}
}
