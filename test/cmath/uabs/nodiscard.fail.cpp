// [integer.nodiscard] Ignoring the result of uabs is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::uabs(number); // expected-error {{result discarded}}
}
