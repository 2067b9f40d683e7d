// Generated from the setmaxnreg catalogue entry; do not edit.
// [ptx.setmaxnreg] [ptx.arguments] setmaxnreg_dec rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-3.2, ptx-isa-8.0
// TARGETS: sm_90a sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(int32_t count)
{
  // expected-error@+1 {{rejected call to setmaxnreg_dec}}
  ptx::setmaxnreg_dec(count);
}
