// [round_down.rejects] round_down rejects floating-point operands.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float narrow, double wide)
{
  (void)cuda::round_down(narrow, 2);  // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(wide, 2U);   // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(7, narrow);  // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(7U, wide);   // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(wide, wide); // expected-error {{rejected call to round_down}}
}
