// Generated from the setmaxnreg catalogue entry; do not edit.
// [ptx.setmaxnreg] [ptx.targets] setmaxnreg_dec does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.2, ptx-isa-8.0
// TARGETS: not sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_setmaxnreg_dec_}} {{rejected call to setmaxnreg_dec}} {{if cccl-3.4: target lacks setmaxnreg}}
  ptx::setmaxnreg_dec(ptx::n32_t<24>{});
}
