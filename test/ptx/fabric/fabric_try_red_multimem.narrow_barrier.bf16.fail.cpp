// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_red_multimem rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const __nv_bfloat16* src, uint32_t size, uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem}}
  ptx::fabric_try_red_multimem(ptx::op_min, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                               size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem}}
  ptx::fabric_try_red_multimem(ptx::op_max, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                               size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem}}
  ptx::fabric_try_red_multimem(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src,
                               size, bar);
}
