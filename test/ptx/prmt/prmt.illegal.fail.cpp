// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.arguments] prmt rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint16_t a, uint16_t b, uint32_t selector)
{
  // expected-error@+1 {{rejected call to prmt}}
  (void)ptx::prmt(a, b, selector);
}

TEST_PROBE void probe_2(uint64_t a, uint64_t b, uint32_t selector)
{
  // expected-error@+1 {{rejected call to prmt}}
  (void)ptx::prmt(a, b, selector);
}
