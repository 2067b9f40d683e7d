// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.arguments] [ptx.unlisted] cp_async_bulk_wait_group_sync_restrict_proxy_async rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(int32_t pending)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_wait_group_sync_restrict_proxy_async}}
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(pending);
}
