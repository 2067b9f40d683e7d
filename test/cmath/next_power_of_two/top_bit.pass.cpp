// [integer.preconditions] The assertions of next_power_of_two accept the greatest power of two of an unsigned type.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  CHECK_EQ(cuda::next_power_of_two(test::opaque(2147483648U)), 2147483648U);
  CHECK_EQ(cuda::next_power_of_two(test::opaque(9223372036854775808ULL)), 9223372036854775808ULL);
  CHECK_EQ(cuda::next_power_of_two(test::opaque<unsigned short>(32768)), 32768);
  CHECK_EQ(cuda::next_power_of_two(test::opaque<unsigned char>(128)), 128);
  return 0;
}
