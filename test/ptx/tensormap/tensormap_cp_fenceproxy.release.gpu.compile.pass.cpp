// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.effects] tensormap_cp_fenceproxy(sem_release, scope_gpu, void*, const void*, n32_t) is tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [global(dst)],
//   [shared(src)], 128;
TEST_PROBE void probe(void* dst, const void* src)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_gpu, dst, src, ptx::n32_t<128>{})), void);
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_gpu, dst, src, ptx::n32_t<128>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [global(dst)],
//   [shared(src)], 128;
// ORDERS: data
TEST_PROBE void repeated(void* dst, const void* src, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_gpu, dst, src, ptx::n32_t<128>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_gpu, dst, src, ptx::n32_t<128>{});
  }
  *data += 1;
}
#endif
