// [narrow.value] In device code, narrow traps at a value that the conversion changes.
// REQUIRES: cccl-3.1
// MODES: device, nvrtc

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_TRAP(cuda::narrow<int>(test::opaque(2.5)));
  return 0;
}
