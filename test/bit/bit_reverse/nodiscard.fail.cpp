// [integer.nodiscard] Ignoring the result of bit_reverse is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void discard(unsigned bits)
{
  cuda::bit_reverse(bits); // expected-error {{result discarded}}
}
