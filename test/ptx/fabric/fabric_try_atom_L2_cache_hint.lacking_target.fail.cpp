// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_try_atom_L2_cache_hint does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, uint32_t* dst, const uint32_t* src, uint64_t* bar,
                      uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset,
                                     dst, src, bar, policy);
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, uint64_t* dst, const uint64_t* src, uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset,
                                     dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset,
                                     dst, src, bar, policy);
}

TEST_PROBE void probe_3(uint32_t endpoint, uint64_t offset, uint4* dst, const uint4* src, uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint,
                                     offset, dst, src, bar, policy);
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset,
                                     dst, src, bar, policy);
}

TEST_PROBE void probe_4(uint32_t endpoint, uint64_t offset, float* dst, const float* src, uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset,
                                     dst, src, bar, policy);
}

TEST_PROBE void probe_5(uint32_t endpoint, uint64_t offset, double* dst, const double* src, uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_atom_L2_cache_hint_}} {{rejected call to fabric_try_atom_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_atom_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset,
                                     dst, src, bar, policy);
}
