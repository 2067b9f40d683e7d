// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.arguments] ld_L1_evict_last rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* address)
{
  // expected-error@+1 {{rejected call to ld_L1_evict_last}}
  (void)ptx::ld_L1_evict_last(ptx::space_shared, address);
}
