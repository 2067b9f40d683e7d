// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.targets] [ptx.unlisted] cp_async_bulk_prefetch_L2_evict_last does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* src, uint32_t size)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_L2_evict_last_}} {{rejected call to cp_async_bulk_prefetch_L2_evict_last}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_L2_evict_last(src, size);
}
