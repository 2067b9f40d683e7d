// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.arguments] [ptx.unlisted] stmatrix_m8n8 rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint16_t* row, const uint32_t (&fragments)[3])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}

TEST_PROBE void probe_2(uint16_t* row, const uint32_t (&fragments)[5])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}
