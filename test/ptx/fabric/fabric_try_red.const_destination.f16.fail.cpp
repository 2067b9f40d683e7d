// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_red rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const __half* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_min, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_max, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
}
