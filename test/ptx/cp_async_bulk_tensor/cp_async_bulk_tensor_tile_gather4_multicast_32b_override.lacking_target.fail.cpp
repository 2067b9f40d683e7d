// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.targets] [ptx.unlisted] cp_async_bulk_tensor_tile_gather4_multicast_32b_override does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const void* base, const int32_t (&coords)[5], uint64_t* bar,
                      uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                                ptx::mbarrier_report_disabled, dst, map, base, coords,
                                                                bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                                ptx::mbarrier_report_valid_per_16bytes_8, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                                ptx::mbarrier_report_valid_per_16bytes_80, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                                ptx::mbarrier_report_valid_per_16bytes_8000, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                                ptx::mbarrier_report_valid_per_16bytes_80000000, dst,
                                                                map, base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_1,
                                                                ptx::mbarrier_report_valid_per_element_ff, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                                ptx::mbarrier_report_disabled, dst, map, base, coords,
                                                                bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                                ptx::mbarrier_report_valid_per_16bytes_8, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                                ptx::mbarrier_report_valid_per_16bytes_80, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                                ptx::mbarrier_report_valid_per_16bytes_8000, dst, map,
                                                                base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                                ptx::mbarrier_report_valid_per_16bytes_80000000, dst,
                                                                map, base, coords, bar, cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_tile_gather4_multicast_32b_override_}} {{rejected call to cp_async_bulk_tensor_tile_gather4_multicast_32b_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor_tile_gather4_multicast_32b_override(ptx::space_cluster, ptx::space_global, ptx::cta_group_2,
                                                                ptx::mbarrier_report_valid_per_element_ff, dst, map,
                                                                base, coords, bar, cta_mask);
}
