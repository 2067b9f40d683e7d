// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] cp_async_bulk_tensor rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[6], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

TEST_PROBE void probe_2(void* dst, const void* map, const int32_t (&coords)[6], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_3(const void* map, const int32_t (&coords)[6], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor}}
  ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, map, coords, src);
}
