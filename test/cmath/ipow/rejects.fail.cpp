// [integer.rejects] ipow rejects what is no integer.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real)
{
  (void)cuda::ipow(real, 2); // expected-error {{rejected call to ipow}}
  (void)cuda::ipow(2, real); // expected-error {{rejected call to ipow}}
}
