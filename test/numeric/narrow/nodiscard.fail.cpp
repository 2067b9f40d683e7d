// [integer.nodiscard] Ignoring the result of narrow is diagnosed.
// REQUIRES: cccl-3.1

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::narrow<short>(number); // expected-error {{result discarded}}
}
