// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.types] [ptx.unlisted] cp_async_bulk_prefetch(const void*, int16_t, int16_t) is cp.async.bulk.prefetch.L2.global.L2::cache_hint.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.prefetch.L2.global.L2::cache_hint [global(src)], size, policy;
TEST_PROBE void probe(const void* src, int16_t size, int16_t policy)
{
  ptx::cp_async_bulk_prefetch(src, size, policy);
}
