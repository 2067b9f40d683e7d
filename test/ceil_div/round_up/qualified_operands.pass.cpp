// [round_up.operands] round_up takes const and volatile objects, bit-fields and enumerators.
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
  CHECK_EQ(cuda::round_up(constant, changing), 9);
  CHECK_EQ(cuda::round_up(packed.seven, packed.three), 9);
  CHECK_EQ(cuda::round_up(constant, anonymous_three), 9);
  return 0;
}
