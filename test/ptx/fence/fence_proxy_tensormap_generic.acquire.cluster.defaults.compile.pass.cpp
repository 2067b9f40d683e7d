// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.unlisted] fence_proxy_tensormap_generic(sem_acquire, scope_cluster, const void*) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.3
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.tensormap::generic.acquire.cluster [generic(map)], 128;
TEST_PROBE void probe(const void* map)
{
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_cluster, map);
}

// EMITS: fence.proxy.tensormap::generic.acquire.cluster [generic(map)], 128;
TEST_PROBE void braces(const void* map)
{
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_cluster, map, {});
}
