// [integer.rejects] bitfield_extract rejects what is no unsigned integer.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void reject(int number, float real)
{
  (void)cuda::bitfield_extract(number, 1, 2); // expected-error {{rejected call to bitfield_extract}}
  (void)cuda::bitfield_extract(real, 1, 2);   // expected-error {{rejected call to bitfield_extract}}
}
