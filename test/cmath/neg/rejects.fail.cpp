// [integer.rejects] neg rejects what is no integer.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::neg(real);    // expected-error {{rejected call to neg}}
  (void)cuda::neg(pointer); // expected-error {{rejected call to neg}}
}
