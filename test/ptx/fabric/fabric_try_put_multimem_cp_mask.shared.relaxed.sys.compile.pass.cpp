// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_put_multimem_cp_mask(space_shared, sem_relaxed, scope_sys, uint32_t, uint64_t, const void*, uint32_t, uint64_t*, uint16_t) is fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128
//   [endpoint, offset], [shared(src)], size, [shared(bar)], byte_mask;
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const void* src, uint32_t size, uint64_t* bar,
                      uint16_t byte_mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_put_multimem_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys,
                                                                 endpoint, offset, src, size, bar, byte_mask)),
                   void);
  ptx::fabric_try_put_multimem_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                                       bar, byte_mask);
}

// VARIES:
// EMITS:
//   fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128
//   [endpoint, offset], [shared(src)], 16, [shared(bar)], 1;
// EMITS:
//   fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128
//   [endpoint, offset], [shared(src)], 0xfff0, [shared(bar)], 0xffff;
TEST_PROBE void constants(uint32_t endpoint, uint64_t offset, const void* src, uint64_t* bar)
{
  ptx::fabric_try_put_multimem_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                                       uint32_t{16}, bar, uint16_t{1});
  ptx::fabric_try_put_multimem_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                                       uint32_t{0xfff0}, bar, uint16_t{0xffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128
//   [endpoint, offset], [shared(src)], size, [shared(bar)], byte_mask;
// ORDERS: data
TEST_PROBE void repeated(uint32_t endpoint, uint64_t offset, const void* src, uint32_t size, uint64_t* bar,
                         uint16_t byte_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_put_multimem_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                                       bar, byte_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_put_multimem_cp_mask(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                                         size, bar, byte_mask);
  }
  *data += 1;
}
#endif
