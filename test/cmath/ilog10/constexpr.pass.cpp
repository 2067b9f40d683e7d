// [ilog10.value] [integer.constexpr] ilog10 is right in constant evaluation.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: block=32 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  check_constant_evaluation<Subject>();
  return 0;
}
