// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.types] [ptx.unlisted] stmatrix_m8n8(Halves*, const uint32_t[1]) is stmatrix.sync.aligned.m8n8.x1.shared.b16.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS: stmatrix.sync.aligned.m8n8.x1.shared.b16 [shared(row)], {fragments[0]};
TEST_PROBE void probe(Halves* row, const uint32_t (&fragments)[1])
{
  ptx::stmatrix_m8n8(row, fragments);
}
