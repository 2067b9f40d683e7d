// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[1], uint32_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_2(void* dst, const void* map, const int32_t (&coords)[2], uint32_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_3(void* dst, const void* map, const int32_t (&coords)[3], uint32_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_4(void* dst, const void* map, const int32_t (&coords)[4], uint32_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_5(void* dst, const void* map, const int32_t (&coords)[5], uint32_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
}
