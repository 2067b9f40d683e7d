// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.arguments] [ptx.unlisted] cp_async_bulk_prefetch_tensor rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[2])
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor}}
  ptx::cp_async_bulk_prefetch_tensor(ptx::space_shared, map, coords);
}
