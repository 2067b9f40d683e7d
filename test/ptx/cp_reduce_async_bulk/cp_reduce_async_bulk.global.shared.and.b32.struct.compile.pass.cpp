// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.types] cp_reduce_async_bulk(space_global, space_shared, op_and_op, Halves*, const Halves*, uint32_t) is cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b32 [global(dst)], [shared(src)], size;
TEST_PROBE void probe(Halves* dst, const Halves* src, uint32_t size)
{
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_and_op, dst, src, size);
}
