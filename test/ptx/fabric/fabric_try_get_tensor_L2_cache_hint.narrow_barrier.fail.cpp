// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_get_tensor_L2_cache_hint rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[1],
                      uint32_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_get_tensor_L2_cache_hint}}
  ptx::fabric_try_get_tensor_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint,
                                           offset, coords, bar, policy);
}

TEST_PROBE void probe_2(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[2],
                        uint32_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_get_tensor_L2_cache_hint}}
  ptx::fabric_try_get_tensor_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint,
                                           offset, coords, bar, policy);
}

TEST_PROBE void probe_3(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[3],
                        uint32_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_get_tensor_L2_cache_hint}}
  ptx::fabric_try_get_tensor_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint,
                                           offset, coords, bar, policy);
}

TEST_PROBE void probe_4(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[4],
                        uint32_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_get_tensor_L2_cache_hint}}
  ptx::fabric_try_get_tensor_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint,
                                           offset, coords, bar, policy);
}

TEST_PROBE void probe_5(void* dst, const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[5],
                        uint32_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_get_tensor_L2_cache_hint}}
  ptx::fabric_try_get_tensor_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, dst, map, endpoint,
                                           offset, coords, bar, policy);
}
