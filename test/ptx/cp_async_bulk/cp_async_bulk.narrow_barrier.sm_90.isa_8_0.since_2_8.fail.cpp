// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.arguments] cp_async_bulk rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint32_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_async_bulk}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_shared, dst, src, size, bar);
}

TEST_PROBE void probe_2(void* dst, const void* src, uint32_t size, uint32_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, dst, src, size, bar, cta_mask);
}
