// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.instruction] [ptx.effects] [ptx.unlisted] ldmatrix_m8n16_b8x16_b6x16_p32(space_shared, uint32_t[1], const void*) is ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b6x16_p32.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b6x16_p32 {fragments[0]}, [shared(row)];
TEST_PROBE void probe(uint32_t (&fragments)[1], const void* row)
{
  ASSERT_SAME_TYPE(decltype(ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row)), void);
  ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
}

#ifndef __CUDACC_DEBUG__
// EMITS: ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b6x16_p32 {fragments[0]}, [shared(row)];
// READS: data
TEST_PROBE void sees_earlier_write(uint32_t (&fragments)[1], const void* row, uint32_t* data)
{
  *data = 1;
  ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
  *data = 2;
}

// This only has to assemble.
TEST_PROBE void twice(uint32_t (&fragments)[1], const void* row, bool first, bool second)
{
  if (first)
  {
    ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
  }
  if (second)
  {
    ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
  }
}
#endif
