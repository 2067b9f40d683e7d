// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.targets] cp_async_bulk_wait_group does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_wait_group_}} {{rejected call to cp_async_bulk_wait_group}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_wait_group(ptx::n32_t<0>{});
}
