// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.effects] cp_async_bulk_wait_group(n32_t) is cp.async.bulk.wait_group.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.wait_group 0;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_bulk_wait_group(ptx::n32_t<0>{})), void);
  ptx::cp_async_bulk_wait_group(ptx::n32_t<0>{});
}

// EMITS: cp.async.bulk.wait_group 7;
TEST_PROBE void probe_2()
{
  ptx::cp_async_bulk_wait_group(ptx::n32_t<7>{});
}

// VARIES:
// EMITS: cp.async.bulk.wait_group 8;
// EMITS: cp.async.bulk.wait_group 2147483647;
// EMITS: cp.async.bulk.wait_group 1431655765;
// EMITS: cp.async.bulk.wait_group 715827882;
TEST_PROBE void immediates()
{
  ptx::cp_async_bulk_wait_group(ptx::n32_t<8>{});
  ptx::cp_async_bulk_wait_group(ptx::n32_t<2147483647>{});
  ptx::cp_async_bulk_wait_group(ptx::n32_t<1431655765>{});
  ptx::cp_async_bulk_wait_group(ptx::n32_t<715827882>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.bulk.wait_group 0;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_bulk_wait_group(ptx::n32_t<0>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_bulk_wait_group(ptx::n32_t<0>{});
  }
  *data += 1;
}
#endif
