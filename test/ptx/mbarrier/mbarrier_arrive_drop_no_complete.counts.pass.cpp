// [ptx.mbarrier] [ptx.values] [ptx.unlisted] mbarrier_arrive_drop_no_complete lowers the count of this phase and later ones.
// REQUIRES: cccl-3.5, ptx-isa-8.0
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
  CHECK_STATE_FORM(drops | arrives_by_count | never_completes, mbarrier_arrive_drop_no_complete(barrier, count));
  return 0;
}
