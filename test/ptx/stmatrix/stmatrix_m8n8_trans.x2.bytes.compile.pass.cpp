// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.types] [ptx.unlisted] stmatrix_m8n8_trans(Bytes*, const uint32_t[2]) is stmatrix.sync.aligned.m8n8.x2.trans.shared.b16.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS: stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [shared(row)], {fragments[0..1]};
TEST_PROBE void probe(Bytes* row, const uint32_t (&fragments)[2])
{
  ptx::stmatrix_m8n8_trans(row, fragments);
}
