// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.arguments] tensormap_cp_fenceproxy rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src, int32_t size)
{
  // expected-error@+1 {{rejected call to tensormap_cp_fenceproxy}}
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_cta, dst, src, size);
}
