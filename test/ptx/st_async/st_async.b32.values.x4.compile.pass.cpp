// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.instruction] [ptx.effects] st_async(uint32_t*, const uint32_t[4], uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [shared(dst)], {values[0..3]},
//   [shared(bar)];
TEST_PROBE void probe(uint32_t* dst, const uint32_t (&values)[4], uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_async(dst, values, bar)), void);
  ptx::st_async(dst, values, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [shared(dst)], {values[0..3]},
//   [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint32_t* dst, const uint32_t (&values)[4], uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_async(dst, values, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_async(dst, values, bar);
  }
  *data += 1;
}
#endif
