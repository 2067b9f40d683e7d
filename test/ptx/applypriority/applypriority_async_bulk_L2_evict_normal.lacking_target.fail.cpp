// Generated from the applypriority catalogue entry; do not edit.
// [ptx.applypriority] [ptx.targets] [ptx.unlisted] applypriority_async_bulk_L2_evict_normal does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* address, uint32_t size)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_applypriority_async_bulk_L2_evict_normal_}} {{rejected call to applypriority_async_bulk_L2_evict_normal}} {{if cccl-3.4: target lacks applypriority}}
  ptx::applypriority_async_bulk_L2_evict_normal(address, size);
}
