// [saturating_mul_overflow.value] [integer.constexpr] saturating_mul_overflow is right in constant evaluation.
// REQUIRES: cccl-3.4
// MODES: host, device, nvrtc
// LAUNCH: block=32 scratch=1024

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  check_constant_evaluation<Subject>(0);
  check_constant_evaluation<Into, Binary<int>>(1);
  return 0;
}
