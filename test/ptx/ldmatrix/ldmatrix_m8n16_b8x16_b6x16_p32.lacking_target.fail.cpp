// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.targets] [ptx.unlisted] ldmatrix_m8n16_b8x16_b6x16_p32 does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&fragments)[1], const void* row)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ldmatrix_m8n16_b8x16_b6x16_p32_}} {{rejected call to ldmatrix_m8n16_b8x16_b6x16_p32}} {{if cccl-3.4: target lacks ldmatrix}}
  ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_2(uint32_t (&fragments)[2], const void* row)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ldmatrix_m8n16_b8x16_b6x16_p32_}} {{rejected call to ldmatrix_m8n16_b8x16_b6x16_p32}} {{if cccl-3.4: target lacks ldmatrix}}
  ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_3(uint32_t (&fragments)[4], const void* row)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ldmatrix_m8n16_b8x16_b6x16_p32_}} {{rejected call to ldmatrix_m8n16_b8x16_b6x16_p32}} {{if cccl-3.4: target lacks ldmatrix}}
  ptx::ldmatrix_m8n16_b8x16_b6x16_p32(ptx::space_shared, fragments, row);
}
