// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.arguments] cp_async_bulk_ignore_oob rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.2, ptx-isa-9.2
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint32_t left, uint32_t right, uint32_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_ignore_oob}}
  ptx::cp_async_bulk_ignore_oob(ptx::space_shared, ptx::space_global, dst, src, size, left, right, bar);
}
