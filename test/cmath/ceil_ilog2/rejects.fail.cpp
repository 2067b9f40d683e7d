// [integer.rejects] ceil_ilog2 rejects what is no integer.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::ceil_ilog2(real);    // expected-error {{rejected call to ceil_ilog2}}
  (void)cuda::ceil_ilog2(pointer); // expected-error {{rejected call to ceil_ilog2}}
}
