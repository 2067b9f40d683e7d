// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_atom(space_shared, sem_relaxed, scope_sys, op_add, uint32_t, uint64_t, float*, const float*, uint64_t*) is fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)];
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, float* dst, const float* src, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add,
                                                 endpoint, offset, dst, src, bar)),
                   void);
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32
//   [endpoint, offset], [shared(dst)], [shared(src)], [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint32_t endpoint, uint64_t offset, float* dst, const float* src, uint64_t* bar,
                         uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                         bar);
  }
  *data += 1;
}
#endif
