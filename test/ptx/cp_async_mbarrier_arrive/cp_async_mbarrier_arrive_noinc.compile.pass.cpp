// Generated from the cp_async_mbarrier_arrive catalogue entry; do not edit.
// [ptx.cp_async_mbarrier_arrive] [ptx.instruction] [ptx.effects] cp_async_mbarrier_arrive_noinc(uint64_t*) is cp.async.mbarrier.arrive.noinc.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.mbarrier.arrive.noinc.b64 [generic(bar)];
// OR_EMITS: cp.async.mbarrier.arrive.noinc.shared.b64 [shared(bar)];
TEST_PROBE void probe(uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::cp_async_mbarrier_arrive_noinc(bar)), void);
  ptx::cp_async_mbarrier_arrive_noinc(bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: cp.async.mbarrier.arrive.noinc.b64 [generic(bar)];
// OR_EMITS: cp.async.mbarrier.arrive.noinc.shared.b64 [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::cp_async_mbarrier_arrive_noinc(bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::cp_async_mbarrier_arrive_noinc(bar);
  }
  *data += 1;
}
#endif
