// [integer.rejects] is_power_of_two rejects what is no integer.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::is_power_of_two(real);    // expected-error {{rejected call to is_power_of_two}}
  (void)cuda::is_power_of_two(pointer); // expected-error {{rejected call to is_power_of_two}}
}
