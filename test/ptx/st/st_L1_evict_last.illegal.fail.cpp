// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L1_evict_last rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{rejected call to st_L1_evict_last}}
  ptx::st_L1_evict_last(ptx::space_shared, address, value);
}
