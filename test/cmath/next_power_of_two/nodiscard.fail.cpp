// [integer.nodiscard] Ignoring the result of next_power_of_two is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::next_power_of_two(number); // expected-error {{result discarded}}
}
