// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_is_explicit_cluster() is mov.pred.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.pred result, %is_explicit_cluster;
TEST_PROBE bool probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_is_explicit_cluster()), bool);
  return ptx::get_sreg_is_explicit_cluster();
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(bool first, bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::get_sreg_is_explicit_cluster();
  }
  if (second)
  {
    out[1] = ptx::get_sreg_is_explicit_cluster();
  }
}
#endif
