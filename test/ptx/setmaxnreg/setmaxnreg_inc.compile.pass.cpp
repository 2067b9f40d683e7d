// Generated from the setmaxnreg catalogue entry; do not edit.
// [ptx.setmaxnreg] [ptx.instruction] [ptx.effects] setmaxnreg_inc(n32_t) is setmaxnreg.inc.sync.aligned.u32.
// REQUIRES: cccl-3.2, ptx-isa-8.0
// TARGETS: sm_90a sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: setmaxnreg.inc.sync.aligned.u32 24;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::setmaxnreg_inc(ptx::n32_t<24>{})), void);
  ptx::setmaxnreg_inc(ptx::n32_t<24>{});
}

// EMITS: setmaxnreg.inc.sync.aligned.u32 256;
TEST_PROBE void probe_2()
{
  ptx::setmaxnreg_inc(ptx::n32_t<256>{});
}

// VARIES:
// EMITS: setmaxnreg.inc.sync.aligned.u32 248;
// EMITS: setmaxnreg.inc.sync.aligned.u32 168;
// EMITS: setmaxnreg.inc.sync.aligned.u32 80;
TEST_PROBE void immediates()
{
  ptx::setmaxnreg_inc(ptx::n32_t<248>{});
  ptx::setmaxnreg_inc(ptx::n32_t<168>{});
  ptx::setmaxnreg_inc(ptx::n32_t<80>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: setmaxnreg.inc.sync.aligned.u32 24;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::setmaxnreg_inc(ptx::n32_t<24>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::setmaxnreg_inc(ptx::n32_t<24>{});
  }
}
#endif
