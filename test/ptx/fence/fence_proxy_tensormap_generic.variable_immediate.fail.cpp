// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.arguments] fence_proxy_tensormap_generic rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, int32_t size)
{
  // expected-error@+1 {{rejected call to fence_proxy_tensormap_generic}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_cta, map, size);
}
