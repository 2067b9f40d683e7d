// [integer.nodiscard] Ignoring the result of narrow_cast is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::narrow_cast<short>(number); // expected-error {{result discarded}}
}
