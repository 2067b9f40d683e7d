// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.types] cp_reduce_async_bulk(space_global, space_shared, op_and_op, unsigned long long*, const unsigned long long*, uint32_t) is cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b64 [global(dst)], [shared(src)], size;
TEST_PROBE void probe(unsigned long long* dst, const unsigned long long* src, uint32_t size)
{
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_and_op, dst, src, size);
}
