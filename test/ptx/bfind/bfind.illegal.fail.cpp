// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.arguments] bfind rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(float a)
{
  // expected-error@+1 {{rejected call to bfind}} {{ambiguous call to bfind}}
  (void)ptx::bfind(a);
}

TEST_PROBE void probe_2(double a)
{
  // expected-error@+1 {{rejected call to bfind}} {{ambiguous call to bfind}}
  (void)ptx::bfind(a);
}
