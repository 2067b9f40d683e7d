// [add_overflow.value] [integer.constexpr] add_overflow is right in constant evaluation for each three types.
// REQUIRES: cccl-3.2
// MODES: nvrtc
// LAUNCH: block=32 scratch=1024
// BUILT_ALONE:

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  check_constant_evaluation<Subject, Triples<EachWidth>>();
  return 0;
}
