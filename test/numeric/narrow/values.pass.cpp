// [narrow.value] For every pair of types, narrow keeps a value that fits, and on the host throws for any other.
// REQUIRES: cccl-3.1
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  // Exceptions are slow.
  sweep<Catching>(0,
                  TEST_MODE_HOST ? Effort{8, Boundaries::many, true, 64} : usual_effort(size(Catching::Signatures())));
  return 0;
}
