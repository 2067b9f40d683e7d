// [narrow_cast.value] [integer.constexpr] narrow_cast is right in constant evaluation.
// REQUIRES: cccl-3.1
// MODES: host, device, nvrtc
// LAUNCH: block=32 scratch=1024

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  check_constant_evaluation<Subject>();
  return 0;
}
