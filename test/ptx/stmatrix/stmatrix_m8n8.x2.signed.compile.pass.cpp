// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.types] [ptx.unlisted] stmatrix_m8n8(int16_t*, const uint32_t[2]) is stmatrix.sync.aligned.m8n8.x2.shared.b16.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: stmatrix.sync.aligned.m8n8.x2.shared.b16 [shared(row)], {fragments[0..1]};
TEST_PROBE void probe(int16_t* row, const uint32_t (&fragments)[2])
{
  ptx::stmatrix_m8n8(row, fragments);
}
