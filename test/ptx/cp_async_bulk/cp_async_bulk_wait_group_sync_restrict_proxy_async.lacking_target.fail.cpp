// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.targets] [ptx.unlisted] cp_async_bulk_wait_group_sync_restrict_proxy_async does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_wait_group_sync_restrict_proxy_async_}} {{rejected call to cp_async_bulk_wait_group_sync_restrict_proxy_async}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<0>{});
}
