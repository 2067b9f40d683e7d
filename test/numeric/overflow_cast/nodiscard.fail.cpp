// [integer.nodiscard] Ignoring the result of overflow_cast is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::overflow_cast<short>(number); // expected-error {{result discarded}}
}
