// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] [ptx.unlisted] cp_async_bulk_wait_group_sync_restrict_proxy_async(n32_t) is cp.async.bulk.wait_group.sync_restrict::proxy::async.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.wait_group.sync_restrict::proxy::async 0;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<0>{})), void);
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<0>{});
}

// EMITS: cp.async.bulk.wait_group.sync_restrict::proxy::async 7;
TEST_PROBE void probe_2()
{
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<7>{});
}

// VARIES:
// EMITS: cp.async.bulk.wait_group.sync_restrict::proxy::async 8;
// EMITS: cp.async.bulk.wait_group.sync_restrict::proxy::async 2147483647;
// EMITS: cp.async.bulk.wait_group.sync_restrict::proxy::async 1431655765;
// EMITS: cp.async.bulk.wait_group.sync_restrict::proxy::async 715827882;
TEST_PROBE void immediates()
{
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<8>{});
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<2147483647>{});
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<1431655765>{});
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<715827882>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.wait_group.sync_restrict::proxy::async 0;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<0>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_wait_group_sync_restrict_proxy_async(ptx::n32_t<0>{});
  }
  *data += 1;
}
#endif
