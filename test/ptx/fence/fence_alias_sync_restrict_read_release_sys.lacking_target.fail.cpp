// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] [ptx.unlisted] fence_alias_sync_restrict_read_release_sys does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_alias_sync_restrict_read_release_sys_}} {{rejected call to fence_alias_sync_restrict_read_release_sys}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_alias_sync_restrict_read_release_sys();
}
