// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_red_multimem(op_add, space_shared, sem_relaxed, scope_sys, uint32_t, uint64_t, const uint32_t*, uint32_t, uint64_t*) is fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32
//   [endpoint, offset], [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const uint32_t* src, uint32_t size, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_red_multimem(ptx::op_add, ptx::space_shared, ptx::sem_relaxed,
                                                         ptx::scope_sys, endpoint, offset, src, size, bar)),
                   void);
  ptx::fabric_try_red_multimem(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                               size, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32
//   [endpoint, offset], [shared(src)], size, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint32_t endpoint, uint64_t offset, const uint32_t* src, uint32_t size, uint64_t* bar,
                         uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_red_multimem(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                               size, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_red_multimem(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset,
                                 src, size, bar);
  }
  *data += 1;
}
#endif
