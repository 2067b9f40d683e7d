// [integer.rejects] ceil_ilog10 rejects what is no integer.
// REQUIRES: cccl-3.5

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::ceil_ilog10(real);    // expected-error {{rejected call to ceil_ilog10}}
  (void)cuda::ceil_ilog10(pointer); // expected-error {{rejected call to ceil_ilog10}}
}
