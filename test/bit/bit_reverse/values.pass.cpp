// [bit_reverse.value] bit_reverse is right at run time for every type.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject>();
  return 0;
}
