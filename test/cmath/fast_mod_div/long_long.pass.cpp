// [fast_mod_div.value] fast_mod_div of long takes a long long as the dividend, and the reverse.
// REQUIRES: cccl-3.1
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject, Subject::Twins>(0);
  sweep<ByDiv, Subject::Twins>(1);
  return 0;
}
