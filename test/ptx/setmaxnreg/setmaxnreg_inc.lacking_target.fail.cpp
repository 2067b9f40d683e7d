// Generated from the setmaxnreg catalogue entry; do not edit.
// [ptx.setmaxnreg] [ptx.targets] setmaxnreg_inc does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.2, ptx-isa-8.0
// TARGETS: not sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_setmaxnreg_inc_}} {{rejected call to setmaxnreg_inc}} {{if cccl-3.4: target lacks setmaxnreg}}
  ptx::setmaxnreg_inc(ptx::n32_t<24>{});
}
