// [integer.rejects] mul_hi rejects what is no integer.
// REQUIRES: cccl-3.2

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::mul_hi(real, real);       // expected-error {{rejected call to mul_hi}}
  (void)cuda::mul_hi(pointer, pointer); // expected-error {{rejected call to mul_hi}}
}
