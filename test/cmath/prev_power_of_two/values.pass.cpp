// [prev_power_of_two.value] [integer.preconditions] prev_power_of_two is right at run time for every type.
// REQUIRES: cccl-3.1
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
