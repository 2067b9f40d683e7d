// [mul_overflow.value] mul_overflow is right at run time for each result type with each two operand types.
// REQUIRES: cccl-3.4
// MODES: host, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024
// BUILT_ALONE:

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject, Triples<EachWidth>>();
  return 0;
}
