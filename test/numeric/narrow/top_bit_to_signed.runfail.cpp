// [narrow.value] Under -G, narrow stops the kernel at an unsigned value that would become negative.
// REQUIRES: cccl-3.1
// MODES: device, nvrtc
// BUILDS: debug

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

int main(int, char**)
{
  // -G turns assertions on, so one may fail before the trap. This accepts either.
  EXPECT_ASSERTION(cuda::narrow<int>(test::opaque(2147483648U)));
  return 0;
}
