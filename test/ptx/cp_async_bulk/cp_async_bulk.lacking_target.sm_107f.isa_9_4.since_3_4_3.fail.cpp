// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.targets] [ptx.unlisted] cp_async_bulk does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_80, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8000, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_80000000, dst, src,
                     size, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, ptx::mbarrier_report_valid_per_element_ff, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_80, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_8000, dst, src, size,
                     bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, ptx::mbarrier_report_valid_per_16bytes_80000000, dst, src,
                     size, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_}} {{rejected call to cp_async_bulk}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, ptx::mbarrier_report_valid_per_element_ff, dst, src, size,
                     bar);
}
