// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.arguments] [ptx.unlisted] cp_async_bulk_multicast_32b rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* dst, const void* src, uint32_t size, uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_multicast_32b}}
  ptx::cp_async_bulk_multicast_32b(ptx::space_cluster, ptx::space_global, dst, src, size, bar, cta_mask);
  // expected-error@+1 {{rejected call to cp_async_bulk_multicast_32b}}
  ptx::cp_async_bulk_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8, dst,
                                   src, size, bar, cta_mask);
}

TEST_PROBE void probe_2(void* dst, const void* src, uint32_t size, const uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_multicast_32b}}
  ptx::cp_async_bulk_multicast_32b(ptx::space_cluster, ptx::space_global, dst, src, size, bar, cta_mask);
  // expected-error@+1 {{rejected call to cp_async_bulk_multicast_32b}}
  ptx::cp_async_bulk_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8, dst,
                                   src, size, bar, cta_mask);
}
