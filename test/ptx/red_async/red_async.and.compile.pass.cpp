// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.instruction] [ptx.effects] red_async(op_and_op, uint32_t*, uint32_t, uint64_t*) is red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [shared(dst)], value,
//   [shared(bar)];
TEST_PROBE void probe(uint32_t* dst, uint32_t value, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::red_async(ptx::op_and_op, dst, value, bar)), void);
  ptx::red_async(ptx::op_and_op, dst, value, bar);
}

// VARIES:
// EMITS: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [shared(dst)], 1,
//   [shared(bar)];
// EMITS: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [shared(dst)], 0xdcba9877,
//   [shared(bar)];
TEST_PROBE void constants(uint32_t* dst, uint64_t* bar)
{
  ptx::red_async(ptx::op_and_op, dst, uint32_t{1}, bar);
  ptx::red_async(ptx::op_and_op, dst, uint32_t{0xdcba9877}, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [shared(dst)], value,
//   [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint32_t* dst, uint32_t value, uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::red_async(ptx::op_and_op, dst, value, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::red_async(ptx::op_and_op, dst, value, bar);
  }
  *data += 1;
}
#endif
