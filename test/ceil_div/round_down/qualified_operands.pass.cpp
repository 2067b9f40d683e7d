// [round_down.operands] round_down takes const and volatile objects, bit-fields and enumerators.
// REQUIRES: cccl-3.0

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
  CHECK_EQ(cuda::round_down(constant, changing), 6);
  CHECK_EQ(cuda::round_down(packed.seven, packed.three), 6);
  CHECK_EQ(cuda::round_down(constant, anonymous_three), 6);
  return 0;
}
