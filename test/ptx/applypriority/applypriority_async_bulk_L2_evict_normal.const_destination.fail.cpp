// Generated from the applypriority catalogue entry; do not edit.
// [ptx.applypriority] [ptx.arguments] [ptx.unlisted] applypriority_async_bulk_L2_evict_normal rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* address, uint32_t size)
{
  // expected-error@+1 {{rejected call to applypriority_async_bulk_L2_evict_normal}}
  ptx::applypriority_async_bulk_L2_evict_normal(address, size);
}
