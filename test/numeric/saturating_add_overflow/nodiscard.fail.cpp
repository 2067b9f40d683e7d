// [integer.nodiscard] Ignoring the result of saturating_add_overflow is diagnosed.
// REQUIRES: cccl-3.4

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number, int result)
{
  cuda::saturating_add_overflow(number, number);         // expected-error {{result discarded}}
  cuda::saturating_add_overflow(result, number, number); // expected-error {{result discarded}}
}
