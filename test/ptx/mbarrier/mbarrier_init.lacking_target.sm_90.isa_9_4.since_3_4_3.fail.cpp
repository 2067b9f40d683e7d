// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_init does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_init_}} {{rejected call to mbarrier_init}} {{if cccl-3.4: target lacks mbarrier}}
  ptx::mbarrier_init(ptx::layout_v0, bar, count);
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_init_}} {{rejected call to mbarrier_init}} {{if cccl-3.4: target lacks mbarrier}}
  ptx::mbarrier_init(ptx::layout_v1, bar, count);
}
