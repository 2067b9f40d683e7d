// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] tcgen05_fence_after_thread_sync does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_fence_after_thread_sync_}} {{rejected call to tcgen05_fence_after_thread_sync}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_fence_after_thread_sync();
}
