// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.arguments] [ptx.unlisted] cp_async_bulk rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint32_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8, dst, src, size,
                     bar);
  // expected-error@+1 {{rejected call to cp_async_bulk}}
  ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8, dst, src, size,
                     bar);
}
