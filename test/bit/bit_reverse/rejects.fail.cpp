// [integer.rejects] bit_reverse rejects what is no unsigned integer.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

TEST_FUNC void reject(int number, float real)
{
  (void)cuda::bit_reverse(number); // expected-error {{rejected call to bit_reverse}}
  (void)cuda::bit_reverse(real);   // expected-error {{rejected call to bit_reverse}}
}
