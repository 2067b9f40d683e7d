// [mul_hi.negative] mul_hi is right for negative factors too, at run time and in constant evaluation.
// REQUIRES: cccl-3.2
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<OfAnySign>(0);
  check_constant_evaluation<OfAnySign>(1);
  return 0;
}
