// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.targets] [ptx.unlisted] stmatrix_m8n8_trans does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint16_t* row, const uint32_t (&fragments)[1])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_stmatrix_m8n8_trans_}} {{rejected call to stmatrix_m8n8_trans}} {{if cccl-3.4: target lacks stmatrix}}
  ptx::stmatrix_m8n8_trans(row, fragments);
}

TEST_PROBE void probe_2(uint16_t* row, const uint32_t (&fragments)[2])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_stmatrix_m8n8_trans_}} {{rejected call to stmatrix_m8n8_trans}} {{if cccl-3.4: target lacks stmatrix}}
  ptx::stmatrix_m8n8_trans(row, fragments);
}

TEST_PROBE void probe_3(uint16_t* row, const uint32_t (&fragments)[4])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_stmatrix_m8n8_trans_}} {{rejected call to stmatrix_m8n8_trans}} {{if cccl-3.4: target lacks stmatrix}}
  ptx::stmatrix_m8n8_trans(row, fragments);
}
