// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_try_atom does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: not sm_100+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, __nv_bfloat162* dst, const __nv_bfloat162* src, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_}} {{rejected call to fabric_try_atom}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_}} {{rejected call to fabric_try_atom}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_}} {{rejected call to fabric_try_atom}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}
