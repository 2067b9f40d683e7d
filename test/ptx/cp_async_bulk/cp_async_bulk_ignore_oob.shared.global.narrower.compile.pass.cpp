// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.types] cp_async_bulk_ignore_oob(space_shared, space_global, void*, const void*, int16_t, int16_t, int16_t, uint64_t*) is cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob.
// REQUIRES: cccl-3.2, ptx-isa-9.2
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [shared(dst)], [global(src)], size,
//   left, right, [shared(bar)];
TEST_PROBE void probe(void* dst, const void* src, int16_t size, int16_t left, int16_t right, uint64_t* bar)
{
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar);
}
