// [next_power_of_two.value] [integer.constexpr] next_power_of_two is right in constant evaluation.
// REQUIRES: cccl-3.1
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
