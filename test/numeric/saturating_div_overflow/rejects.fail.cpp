// [integer.rejects] saturating_div_overflow rejects what is no integer.
// REQUIRES: cccl-3.4

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real)
{
  (void)cuda::saturating_div_overflow(real, real);       // expected-error {{rejected call to saturating_div_overflow}}
  (void)cuda::saturating_div_overflow(real, real, real); // expected-error {{rejected call to saturating_div_overflow}}
}
