// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.targets] [ptx.unlisted] stmatrix_m16n8_trans does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint8_t* row, const uint32_t (&fragments)[1])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_stmatrix_m16n8_trans_}} {{rejected call to stmatrix_m16n8_trans}} {{if cccl-3.4: target lacks stmatrix}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_2(uint8_t* row, const uint32_t (&fragments)[2])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_stmatrix_m16n8_trans_}} {{rejected call to stmatrix_m16n8_trans}} {{if cccl-3.4: target lacks stmatrix}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_3(uint8_t* row, const uint32_t (&fragments)[4])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_stmatrix_m16n8_trans_}} {{rejected call to stmatrix_m16n8_trans}} {{if cccl-3.4: target lacks stmatrix}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}
