// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_cp_fenceproxy rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src)
{
  // expected-error@+1 {{rejected call to tensormap_cp_fenceproxy}}
  ptx::tensormap_cp_fenceproxy(ptx::sem_acquire, ptx::scope_gpu, dst, src, ptx::n32_t<128>{});
}
