// Generated from the getctarank catalogue entry; do not edit.
// [ptx.getctarank] [ptx.arguments] getctarank rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* address)
{
  // expected-error@+1 {{rejected call to getctarank}}
  (void)ptx::getctarank(ptx::space_global, address);
}
