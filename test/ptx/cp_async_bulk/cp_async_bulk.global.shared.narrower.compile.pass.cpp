// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.types] cp_async_bulk(space_global, space_shared, void*, const void*, int16_t) is cp.async.bulk.global.shared::cta.bulk_group.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.global.shared::cta.bulk_group [global(dst)], [shared(src)], size;
TEST_PROBE void probe(void* dst, const void* src, int16_t size)
{
  ptx::cp_async_bulk(ptx::space_global, ptx::space_shared, dst, src, size);
}
