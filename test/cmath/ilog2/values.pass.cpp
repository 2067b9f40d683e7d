// [ilog2.value] [integer.preconditions] ilog2 is right at run time for every type.
// REQUIRES: cccl-3.0
// BUILDS: optimised, assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject>();
  return 0;
}
