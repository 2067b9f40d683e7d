// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_try_put does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_put_}} {{rejected call to fabric_try_put}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_put(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size, bar);
}
