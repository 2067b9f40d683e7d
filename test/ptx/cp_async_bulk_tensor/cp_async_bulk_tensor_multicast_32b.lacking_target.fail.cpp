// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.targets] [ptx.unlisted] cp_async_bulk_tensor_multicast_32b does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[1], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_2(void* dst, const void* map, const int32_t (&coords)[2], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_3(void* dst, const void* map, const int32_t (&coords)[3], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_4(void* dst, const void* map, const int32_t (&coords)[4], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_5(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_disabled, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_8000, dst, map, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_16bytes_80000000, dst, map, coords, bar,
                                          cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_multicast_32b_}} {{rejected call to cp_async_bulk_tensor_multicast_32b}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_multicast_32b(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                          ptx::mbarrier_report_valid_per_element_ff, dst, map, coords, bar, cta_mask);
}
