// [integer.nodiscard] Ignoring the result of saturating_overflow_cast is diagnosed.
// REQUIRES: cccl-3.4

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::saturating_overflow_cast<short>(number); // expected-error {{result discarded}}
}
