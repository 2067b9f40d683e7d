// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] [ptx.unlisted] tcgen05_dealloc_exclusive(cta_group_2, uint32_t, uint32_t) is tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 taddr, columns;
TEST_PROBE void probe(uint32_t taddr, uint32_t columns)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, taddr, columns)), void);
  ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, taddr, columns);
}

// VARIES:
// EMITS: tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 0, 512;
// EMITS: tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 128, 32;
TEST_PROBE void constants()
{
  ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, uint32_t{0}, uint32_t{512});
  ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, uint32_t{128}, uint32_t{32});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 taddr, columns;
TEST_PROBE void repeated(uint32_t taddr, uint32_t columns, uint32_t trips)
{
  ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, taddr, columns);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_dealloc_exclusive(ptx::cta_group_2, taddr, columns);
  }
}
#endif
