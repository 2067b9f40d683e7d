// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_pullred(op_add, sem_relaxed, scope_sys, space_shared, __nv_bfloat16*, uint32_t, uint64_t, uint32_t, uint64_t*) is fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.bf16.sync.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.bf16.sync
//   [shared(dst)], [endpoint, offset], size, [shared(bar)], 0xffffffff;
TEST_PROBE void probe(__nv_bfloat16* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared,
                                                    dst, endpoint, offset, size, bar)),
                   void);
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.bf16.sync
//   [shared(dst)], [endpoint, offset], size, [shared(bar)], 0xffffffff;
// ORDERS: data
TEST_PROBE void repeated(__nv_bfloat16* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar,
                         uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                            size, bar);
  }
  *data += 1;
}
#endif
