// [integer.rejects] bitfield_insert rejects what is no unsigned integer.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void reject(int number, float real)
{
  (void)cuda::bitfield_insert(number, number, 1, 2); // expected-error {{rejected call to bitfield_insert}}
  (void)cuda::bitfield_insert(real, real, 1, 2);     // expected-error {{rejected call to bitfield_insert}}
}
