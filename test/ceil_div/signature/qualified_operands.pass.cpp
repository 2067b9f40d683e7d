// [ceil_div.operands] ceil_div takes const and volatile objects, bit-fields and enumerators.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

struct Packed
{
  unsigned seven : 3;
  int three : 3;
};

enum : unsigned char
{
  anonymous_three = 3
};

int main(int, char**)
{
  const int constant = test::opaque(7);
  volatile int changing = 3;
  const Packed packed = {7, 3};
  CHECK_EQ(cuda::ceil_div(constant, changing), 3);
  CHECK_EQ(cuda::ceil_div(packed.seven, packed.three), 3);
  CHECK_EQ(cuda::ceil_div(constant, anonymous_three), 3);
  return 0;
}
