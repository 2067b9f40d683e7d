// [fast_mod_div.value] fast_mod_div<T, true> is right for every divisor from 2 on.
// REQUIRES: cccl-3.1
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<NeverOne>();
  return 0;
}
