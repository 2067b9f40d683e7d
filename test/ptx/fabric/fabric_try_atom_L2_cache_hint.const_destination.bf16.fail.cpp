// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_atom_L2_cache_hint rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const __nv_bfloat162* dst, const __nv_bfloat162* src,
                      uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_atom_L2_cache_hint}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{rejected call to fabric_try_atom_L2_cache_hint}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{rejected call to fabric_try_atom_L2_cache_hint}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset,
                                     dst, src, bar, policy);
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, __nv_bfloat162* dst, const __nv_bfloat162* src,
                        const uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_atom_L2_cache_hint}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{rejected call to fabric_try_atom_L2_cache_hint}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{rejected call to fabric_try_atom_L2_cache_hint}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset,
                                     dst, src, bar, policy);
}
