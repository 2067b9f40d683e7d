// [ceil_div.rejects] ceil_div rejects a floating-point dividend.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float narrow, double wide)
{
  (void)cuda::ceil_div(narrow, 2); // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(wide, 2U);  // expected-error {{rejected call to ceil_div}}
}
