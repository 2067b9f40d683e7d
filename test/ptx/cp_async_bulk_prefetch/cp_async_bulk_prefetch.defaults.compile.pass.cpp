// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.instruction] [ptx.unlisted] cp_async_bulk_prefetch(const void*, uint32_t) has the right default arguments.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.L2.global.L2::cache_hint [global(src)], size, 0x10f0000000000000;
TEST_PROBE void probe(const void* src, uint32_t size)
{
  ptx::cp_async_bulk_prefetch(src, size);
}
