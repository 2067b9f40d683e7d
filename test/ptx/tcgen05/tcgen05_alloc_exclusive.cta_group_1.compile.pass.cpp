// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] [ptx.unlisted] tcgen05_alloc_exclusive(cta_group_1, uint32_t*, uint32_t) is tcgen05.alloc.exclusive.cta_group::1.sync.aligned.shared::cta.b32.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.alloc.exclusive.cta_group::1.sync.aligned.shared::cta.b32 [shared(dst)], columns;
TEST_PROBE void probe(uint32_t* dst, uint32_t columns)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_alloc_exclusive(ptx::cta_group_1, dst, columns)), void);
  ptx::tcgen05_alloc_exclusive(ptx::cta_group_1, dst, columns);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.alloc.exclusive.cta_group::1.sync.aligned.shared::cta.b32 [shared(dst)], columns;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* dst, uint32_t columns, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tcgen05_alloc_exclusive(ptx::cta_group_1, dst, columns);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_alloc_exclusive(ptx::cta_group_1, dst, columns);
  }
  *data += 1;
}
#endif
