// [ptx.ld] [ptx.values] At an aligned address, ld moves a class whose type is only aligned to one byte.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+
// LAUNCH: block=32 launches=2 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  if (!test::cells_ready())
    return 0;

  CHECK_LOAD(test::Unaligned<2>, cuda::ptx::ld);
  CHECK_LOAD(test::Unaligned<4>, cuda::ptx::ld);
  CHECK_LOAD(test::Unaligned<8>, cuda::ptx::ld);
  CHECK_LOAD(test::Unaligned<16>, cuda::ptx::ld);
  return 0;
}
