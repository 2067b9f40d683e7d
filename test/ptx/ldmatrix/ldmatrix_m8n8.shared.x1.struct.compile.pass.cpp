// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.types] [ptx.unlisted] ldmatrix_m8n8(space_shared, uint32_t[1], const Halves*) is ldmatrix.sync.aligned.m8n8.x1.shared.b16.
// REQUIRES: cccl-3.4.3, ptx-isa-6.5
// TARGETS: sm_75+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS: ldmatrix.sync.aligned.m8n8.x1.shared.b16 {fragments[0]}, [shared(row)];
TEST_PROBE void probe(uint32_t (&fragments)[1], const Halves* row)
{
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}
