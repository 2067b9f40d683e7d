// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.types] tcgen05_st_32x32b_unpack_16b(uint32_t, const float[64]) is tcgen05.st.sync.aligned.32x32b.x64.unpack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.st.sync.aligned.32x32b.x64.unpack::16b.b32 [taddr], {values[0..63]};
TEST_PROBE void probe(uint32_t taddr, const float (&values)[64])
{
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}
