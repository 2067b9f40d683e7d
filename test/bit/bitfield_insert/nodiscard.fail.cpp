// [integer.nodiscard] Ignoring the result of bitfield_insert is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void discard(unsigned bits)
{
  cuda::bitfield_insert(bits, bits, 1, 2); // expected-error {{result discarded}}
}
