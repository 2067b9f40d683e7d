// [integer.rejects] ilog10 rejects what is no integer.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::ilog10(real);    // expected-error {{rejected call to ilog10}}
  (void)cuda::ilog10(pointer); // expected-error {{rejected call to ilog10}}
}
