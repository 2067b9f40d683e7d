// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_check_layout does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE bool probe(const uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_check_layout_}} {{rejected call to mbarrier_check_layout}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_check_layout(ptx::layout_v0, bar);
}

TEST_PROBE bool probe_2(const uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_check_layout_}} {{rejected call to mbarrier_check_layout}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_check_layout(ptx::layout_v1, bar);
}
