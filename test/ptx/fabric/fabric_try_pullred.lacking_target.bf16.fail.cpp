// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_try_pullred does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_100+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(__nv_bfloat16* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_pullred_}} {{rejected call to fabric_try_pullred}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_pullred_}} {{rejected call to fabric_try_pullred}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_pullred_}} {{rejected call to fabric_try_pullred}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}
