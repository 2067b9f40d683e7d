// [bitfield_extract.value] [integer.constexpr] bitfield_extract is right in constant evaluation.
// REQUIRES: cccl-3.0
// MODES: host, device, nvrtc
// LAUNCH: block=32 scratch=1024

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  check_constant_evaluation<Subject>();
  return 0;
}
