// [ceil_div.value] ceil_div(2, UINT_MAX) is 1.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

constexpr unsigned uint_max = ~0U;

int main(int, char**)
{
  const int two = test::opaque(2);
  CHECK_EQ(cuda::ceil_div(two, uint_max), 1, "cuda::ceil_div(2, UINT_MAX)");
  return 0;
}
