// [saturating_overflow_cast.value] saturating_overflow_cast is right at run time for every pair of types.
// REQUIRES: cccl-3.4
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject>();
  return 0;
}
