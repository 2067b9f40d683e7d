// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.types] tcgen05_st_16x64b_unpack_16b(uint32_t, const int32_t[8]) is tcgen05.st.sync.aligned.16x64b.x8.unpack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.st.sync.aligned.16x64b.x8.unpack::16b.b32 [taddr], {values[0..7]};
TEST_PROBE void probe(uint32_t taddr, const int32_t (&values)[8])
{
  ptx::tcgen05_st_16x64b_unpack_16b(taddr, values);
}
