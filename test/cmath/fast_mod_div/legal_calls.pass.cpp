// [integer.preconditions] The assertions of fast_mod_div accept every legal call.
// REQUIRES: cccl-3.1
// BUILDS: assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject, ForPairs<FastDivision, Types<int, unsigned, signed char, unsigned long>>>();
  return 0;
}
