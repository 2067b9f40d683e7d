// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.instruction] [ptx.unlisted] tensormap_cp_fenceproxy(sem_release, scope_cta, void*, const void*) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.3
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cta.sync.aligned [global(dst)],
//   [shared(src)], 128;
TEST_PROBE void probe(void* dst, const void* src)
{
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_cta, dst, src);
}

// EMITS: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cta.sync.aligned [global(dst)],
//   [shared(src)], 128;
TEST_PROBE void braces(void* dst, const void* src)
{
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_cta, dst, src, {});
}
