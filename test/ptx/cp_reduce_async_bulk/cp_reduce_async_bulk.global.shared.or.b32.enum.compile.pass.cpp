// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.types] cp_reduce_async_bulk(space_global, space_shared, op_or_op, Code*, const Code*, uint32_t) is cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b32 [global(dst)], [shared(src)], size;
TEST_PROBE void probe(Code* dst, const Code* src, uint32_t size)
{
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_or_op, dst, src, size);
}
