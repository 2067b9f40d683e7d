// [round_up.rejects] round_up rejects floating-point operands.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float narrow, double wide)
{
  (void)cuda::round_up(narrow, 2);  // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(wide, 2U);   // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(7, narrow);  // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(7U, wide);   // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(wide, wide); // expected-error {{rejected call to round_up}}
}
