// [integer.rejects] uabs rejects what is no integer.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int* pointer)
{
  (void)cuda::uabs(real);    // expected-error {{rejected call to uabs}}
  (void)cuda::uabs(pointer); // expected-error {{rejected call to uabs}}
}
