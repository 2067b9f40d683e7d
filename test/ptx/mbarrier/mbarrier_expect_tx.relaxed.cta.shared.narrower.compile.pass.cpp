// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] mbarrier_expect_tx(sem_relaxed, scope_cta, space_shared, uint64_t*, int16_t) is mbarrier.expect_tx.relaxed.cta.shared::cta.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.expect_tx.relaxed.cta.shared::cta.b64 [shared(bar)], bytes;
TEST_PROBE void probe(uint64_t* bar, int16_t bytes)
{
  ptx::mbarrier_expect_tx(ptx::sem_relaxed, ptx::scope_cta, ptx::space_shared, bar, bytes);
}
