// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L1_evict_first rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint4* address, uint4 value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_first}}
  ptx::st_L1_evict_first(ptx::space_global, address, value);
}
