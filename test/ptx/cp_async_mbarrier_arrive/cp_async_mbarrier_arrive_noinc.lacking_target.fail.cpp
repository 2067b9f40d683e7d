// Generated from the cp_async_mbarrier_arrive catalogue entry; do not edit.
// [ptx.cp_async_mbarrier_arrive] [ptx.targets] cp_async_mbarrier_arrive_noinc does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_mbarrier_arrive_noinc_}} {{rejected call to cp_async_mbarrier_arrive_noinc}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_mbarrier_arrive_noinc(bar);
}
