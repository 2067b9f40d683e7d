// [ptx.mbarrier] [ptx.values] mbarrier_arrive and mbarrier_arrive_no_complete count, and return the state before.
// REQUIRES: cccl-2.8, ptx-isa-7.1
// TARGETS: sm_80+
// LAUNCH: block=64 shared=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;
using namespace test::effect;

int main(int, char**)
{
  CHECK_STATE_FORM(arrives_once | releases, mbarrier_arrive(barrier));
  CHECK_STATE_FORM(arrives_by_count | never_completes, mbarrier_arrive_no_complete(barrier, count));
  return 0;
}
