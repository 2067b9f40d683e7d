// Generated from the setmaxnreg catalogue entry; do not edit.
// [ptx.setmaxnreg] [ptx.instruction] [ptx.unlisted] setmaxnreg_dec() has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.0
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: setmaxnreg.dec.sync.aligned.u32 32;
TEST_PROBE void probe()
{
  ptx::setmaxnreg_dec();
}

// EMITS: setmaxnreg.dec.sync.aligned.u32 32;
TEST_PROBE void braces()
{
  ptx::setmaxnreg_dec({});
}
