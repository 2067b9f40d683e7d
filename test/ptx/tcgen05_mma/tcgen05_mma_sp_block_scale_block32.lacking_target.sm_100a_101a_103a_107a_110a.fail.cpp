// Generated from the tcgen05_mma catalogue entry; do not edit.
// [ptx.tcgen05_mma] [ptx.targets] [ptx.unlisted] tcgen05_mma_sp_block_scale_block32 does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.8
// TARGETS: not sm_100a sm_101a sm_103a sm_107a sm_110a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t d_tmem, uint64_t a_desc, uint64_t b_desc, uint32_t metadata, uint32_t idesc,
                      uint32_t scale_a, uint32_t scale_b, bool accumulate)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_sp_block_scale_block32_}} {{rejected call to tcgen05_mma_sp_block_scale_block32}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_sp_block_scale_block32(ptx::kind_mxf4, ptx::cta_group_1, d_tmem, a_desc, b_desc, metadata, idesc,
                                          scale_a, scale_b, accumulate);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_sp_block_scale_block32_}} {{rejected call to tcgen05_mma_sp_block_scale_block32}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_sp_block_scale_block32(ptx::kind_mxf4, ptx::cta_group_2, d_tmem, a_desc, b_desc, metadata, idesc,
                                          scale_a, scale_b, accumulate);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_sp_block_scale_block32_}} {{rejected call to tcgen05_mma_sp_block_scale_block32}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_sp_block_scale_block32(ptx::kind_mxf4nvf4, ptx::cta_group_1, d_tmem, a_desc, b_desc, metadata, idesc,
                                          scale_a, scale_b, accumulate);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_mma_sp_block_scale_block32_}} {{rejected call to tcgen05_mma_sp_block_scale_block32}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_mma_sp_block_scale_block32(ptx::kind_mxf4nvf4, ptx::cta_group_2, d_tmem, a_desc, b_desc, metadata, idesc,
                                          scale_a, scale_b, accumulate);
}
