// [integer.nodiscard] Ignoring the result of bitmask is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void discard(int number)
{
  cuda::bitmask<unsigned>(number, number); // expected-error {{result discarded}}
}
