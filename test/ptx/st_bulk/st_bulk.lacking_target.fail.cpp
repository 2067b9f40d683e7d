// Generated from the st_bulk catalogue entry; do not edit.
// [ptx.st_bulk] [ptx.targets] st_bulk does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, uint64_t size)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_bulk_}} {{rejected call to st_bulk}} {{if cccl-3.4: target lacks st}}
  ptx::st_bulk(dst, size, ptx::n32_t<0>{});
}
