// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.types] [ptx.unlisted] stmatrix_m8n8_trans(Halves*, const uint32_t[4]) is stmatrix.sync.aligned.m8n8.x4.trans.shared.b16.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS: stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [shared(row)], {fragments[0..3]};
TEST_PROBE void probe(Halves* row, const uint32_t (&fragments)[4])
{
  ptx::stmatrix_m8n8_trans(row, fragments);
}
