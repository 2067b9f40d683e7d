// [integer.rejects] fast_mod_div rejects a divisor that is no integer, and a dividend of a larger type.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, unsigned size, cuda::fast_mod_div<int> divisor, cuda::fast_mod_div<short> small)
{
  (void)cuda::fast_mod_div<float>(real); // expected-error {{static assertion failed}} {{fast_mod_div}}
  (void)(size / divisor);                // expected-error {{static assertion failed}} {{rejected operator /}}
  (void)(size % small);                  // expected-error {{static assertion failed}} {{rejected operator %}}
}
