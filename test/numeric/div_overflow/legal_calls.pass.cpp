// [integer.preconditions] The assertions of div_overflow accept every legal call.
// REQUIRES: cccl-3.2
// BUILDS: assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject, Subject::Few>();
  return 0;
}
