// [ptx.mbarrier] [ptx.values] mbarrier_test_wait and its _parity are true only once the phase is complete.
// REQUIRES: cccl-2.8, ptx-isa-7.1
// TARGETS: sm_80+
// LAUNCH: block=64 shared=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_WAIT_FORM(block, mbarrier_test_wait(barrier, state));
  CHECK_WAIT_FORM(block, mbarrier_test_wait_parity(barrier, parity));
  return 0;
}
