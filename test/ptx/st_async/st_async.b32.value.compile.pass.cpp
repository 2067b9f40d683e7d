// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.instruction] [ptx.effects] st_async(uint32_t*, uint32_t, uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [shared(dst)], value, [shared(bar)];
TEST_PROBE void probe(uint32_t* dst, uint32_t value, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_async(dst, value, bar)), void);
  ptx::st_async(dst, value, bar);
}

// VARIES:
// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [shared(dst)], 1, [shared(bar)];
// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [shared(dst)], 0xdcba9877, [shared(bar)];
TEST_PROBE void constants(uint32_t* dst, uint64_t* bar)
{
  ptx::st_async(dst, uint32_t{1}, bar);
  ptx::st_async(dst, uint32_t{0xdcba9877}, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [shared(dst)], value, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint32_t* dst, uint32_t value, uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_async(dst, value, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_async(dst, value, bar);
  }
  *data += 1;
}
#endif
