// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.arguments] shr rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint4 a, uint32_t amount)
{
  // expected-error@+1 {{rejected call to shr}}
  (void)ptx::shr(a, amount);
}
