// [fast_mod_div.value] fast_mod_div is right at run time for every pair of types up to 64 bits.
// REQUIRES: cccl-3.1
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
