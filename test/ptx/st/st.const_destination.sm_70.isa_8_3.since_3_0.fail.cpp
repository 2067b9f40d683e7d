// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint4* address, uint4 value)
{
  // expected-error@+1 {{rejected call to st}}
  ptx::st(ptx::space_global, address, value);
}
