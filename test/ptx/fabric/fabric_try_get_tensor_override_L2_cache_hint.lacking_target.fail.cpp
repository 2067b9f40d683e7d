// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_try_get_tensor_override_L2_cache_hint does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[1],
                      const int32_t (&coords)[1], uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_get_tensor_override_L2_cache_hint_}} {{rejected call to fabric_try_get_tensor_override_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, coords, bar, policy);
}

TEST_PROBE void probe_2(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[2],
                        const uint32_t (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_get_tensor_override_L2_cache_hint_}} {{rejected call to fabric_try_get_tensor_override_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                    policy);
}

TEST_PROBE void probe_3(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[3],
                        const uint32_t (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_get_tensor_override_L2_cache_hint_}} {{rejected call to fabric_try_get_tensor_override_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                    policy);
}

TEST_PROBE void probe_4(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[4],
                        const uint32_t (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4], uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_get_tensor_override_L2_cache_hint_}} {{rejected call to fabric_try_get_tensor_override_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                    policy);
}

TEST_PROBE void probe_5(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[5],
                        const uint32_t (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[5], uint64_t* bar,
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_get_tensor_override_L2_cache_hint_}} {{rejected call to fabric_try_get_tensor_override_L2_cache_hint}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_get_tensor_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map,
                                                    endpoint, offset, sizes, strides, upper_strides, coords, bar,
                                                    policy);
}
