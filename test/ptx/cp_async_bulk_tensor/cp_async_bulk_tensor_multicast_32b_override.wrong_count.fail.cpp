// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b_override rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const void* base, const int32_t (&coords)[6], uint64_t* bar,
                      uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, coords, bar,
                                                   cta_mask);
}

TEST_PROBE void probe_2(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                        const int32_t (&coords)[1], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, coords, bar,
                                                   cta_mask);
}

TEST_PROBE void probe_3(void* dst, const void* map, const void* base, const uint16_t (&sizes)[1],
                        const int32_t (&coords)[2], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, coords, bar,
                                                   cta_mask);
}

TEST_PROBE void probe_4(void* dst, const void* map, const void* base, const uint16_t (&sizes)[3],
                        const uint32_t (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar,
                        uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_5(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                        const uint32_t (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar,
                        uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_6(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                        const uint32_t (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar,
                        uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_7(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                        const uint32_t (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar,
                        uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_8(void* dst, const void* map, const void* base, const uint16_t (&sizes)[3],
                        const uint32_t (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar,
                        uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_9(void* dst, const void* map, const void* base, const uint16_t (&sizes)[3],
                        const uint32_t (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[4], uint64_t* bar,
                        uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_10(void* dst, const void* map, const void* base, const uint16_t (&sizes)[5],
                         const uint32_t (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4],
                         uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_11(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                         const uint32_t (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[4],
                         uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_12(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                         const uint32_t (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[5],
                         uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_13(void* dst, const void* map, const void* base, const uint16_t (&sizes)[6],
                         const uint32_t (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[5],
                         uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_14(void* dst, const void* map, const void* base, const uint16_t (&sizes)[5],
                         const uint32_t (&strides)[5], uint16_t upper_strides, const int32_t (&coords)[5],
                         uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}

TEST_PROBE void probe_15(void* dst, const void* map, const void* base, const uint16_t (&sizes)[5],
                         const uint32_t (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[6],
                         uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_multicast_32b_override}}
  ptx::cp_async_bulk_tensor_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                   ptx::mbarrier_report_disabled, dst, map, base, sizes, strides,
                                                   upper_strides, coords, bar, cta_mask);
}
