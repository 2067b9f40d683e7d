// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_init rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{rejected call to mbarrier_init}}
  ptx::mbarrier_init(ptx::layout_v0, bar, count);
}
