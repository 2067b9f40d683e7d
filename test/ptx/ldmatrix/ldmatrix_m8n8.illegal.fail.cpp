// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.arguments] [ptx.unlisted] ldmatrix_m8n8 rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-6.5
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&fragments)[1], const uint16_t* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_global, fragments, row);
}
