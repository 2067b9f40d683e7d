// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.instruction] [ptx.effects] [ptx.unlisted] stmatrix_m16n8_trans(uint8_t*, const uint32_t[2]) is stmatrix.sync.aligned.m16n8.x2.trans.shared.b8.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: stmatrix.sync.aligned.m16n8.x2.trans.shared.b8 [shared(row)], {fragments[0..1]};
TEST_PROBE void probe(uint8_t* row, const uint32_t (&fragments)[2])
{
  ASSERT_SAME_TYPE(decltype(ptx::stmatrix_m16n8_trans(row, fragments)), void);
  ptx::stmatrix_m16n8_trans(row, fragments);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: stmatrix.sync.aligned.m16n8.x2.trans.shared.b8 [shared(row)], {fragments[0..1]};
// ORDERS: data
TEST_PROBE void repeated(uint8_t* row, const uint32_t (&fragments)[2], uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::stmatrix_m16n8_trans(row, fragments);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::stmatrix_m16n8_trans(row, fragments);
  }
  *data += 1;
}
#endif
