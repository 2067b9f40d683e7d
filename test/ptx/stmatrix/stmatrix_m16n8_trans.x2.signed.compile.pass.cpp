// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.types] [ptx.unlisted] stmatrix_m16n8_trans(int8_t*, const uint32_t[2]) is stmatrix.sync.aligned.m16n8.x2.trans.shared.b8.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: stmatrix.sync.aligned.m16n8.x2.trans.shared.b8 [shared(row)], {fragments[0..1]};
TEST_PROBE void probe(int8_t* row, const uint32_t (&fragments)[2])
{
  ptx::stmatrix_m16n8_trans(row, fragments);
}
