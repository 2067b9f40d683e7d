// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] [ptx.unlisted] fence_alias_sync_restrict_read_release_sys() is fence.alias.sync_restrict::read.release.sys.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.alias.sync_restrict::read.release.sys;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_alias_sync_restrict_read_release_sys()), void);
  ptx::fence_alias_sync_restrict_read_release_sys();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.alias.sync_restrict::read.release.sys;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_alias_sync_restrict_read_release_sys();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_alias_sync_restrict_read_release_sys();
  }
  *data += 1;
}
#endif
