// Generated from the applypriority catalogue entry; do not edit.
// [ptx.applypriority] [ptx.types] [ptx.unlisted] applypriority_async_bulk_L2_evict_normal(void*, int16_t) is applypriority.async.bulk.global.bulk_group.L2::evict_normal.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: applypriority.async.bulk.global.bulk_group.L2::evict_normal [global(address)], size;
TEST_PROBE void probe(void* address, int16_t size)
{
  ptx::applypriority_async_bulk_L2_evict_normal(address, size);
}
