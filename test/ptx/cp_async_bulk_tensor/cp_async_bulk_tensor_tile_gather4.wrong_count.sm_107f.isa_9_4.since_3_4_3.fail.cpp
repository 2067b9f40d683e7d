// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] [ptx.unlisted] cp_async_bulk_tensor_tile_gather4 rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[6], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_tile_gather4}}
  ptx::cp_async_bulk_tensor_tile_gather4(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                         ptx::mbarrier_report_disabled, dst, map, coords, bar);
}
