// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.arguments] [ptx.unlisted] tcgen05_alloc_exclusive rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* dst, uint32_t columns)
{
  // expected-error@+1 {{rejected call to tcgen05_alloc_exclusive}}
  ptx::tcgen05_alloc_exclusive(ptx::cta_group_1, dst, columns);
}
