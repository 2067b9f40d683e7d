// [integer.rejects] bitmask rejects what is no unsigned integer.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void reject(int number)
{
  (void)cuda::bitmask<int>(number, number);   // expected-error {{rejected call to bitmask}}
  (void)cuda::bitmask<float>(number, number); // expected-error {{rejected call to bitmask}}
}
