// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_atom rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const __half2* dst, const __half2* src, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, __half2* dst, const __half2* src, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}
