// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.instruction] [ptx.effects] [ptx.unlisted] stmatrix_m8n8_trans(uint16_t*, const uint32_t[1]) is stmatrix.sync.aligned.m8n8.x1.trans.shared.b16.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [shared(row)], {fragments[0]};
TEST_PROBE void probe(uint16_t* row, const uint32_t (&fragments)[1])
{
  ASSERT_SAME_TYPE(decltype(ptx::stmatrix_m8n8_trans(row, fragments)), void);
  ptx::stmatrix_m8n8_trans(row, fragments);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [shared(row)], {fragments[0]};
// ORDERS: data
TEST_PROBE void repeated(uint16_t* row, const uint32_t (&fragments)[1], uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::stmatrix_m8n8_trans(row, fragments);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::stmatrix_m8n8_trans(row, fragments);
  }
  *data += 1;
}
#endif
