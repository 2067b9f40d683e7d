// [ceil_div.rejects] ceil_div rejects a floating-point divisor.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float narrow, double wide)
{
  (void)cuda::ceil_div(7, narrow);  // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(7U, wide);   // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(wide, wide); // expected-error {{rejected call to ceil_div}}
}
