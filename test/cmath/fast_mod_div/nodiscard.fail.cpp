// [integer.nodiscard] Ignoring the result of fast_mod_div is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void discard(int number, cuda::fast_mod_div<int> divisor)
{
  number / divisor;           // expected-error {{result discarded}}
  number % divisor;           // expected-error {{result discarded}}
  cuda::div(number, divisor); // expected-error {{result discarded}}
  divisor.operator int();     // expected-error {{result discarded}}
}
