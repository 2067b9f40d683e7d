// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.types] tcgen05_st_16x256b_unpack_16b(uint32_t, const Code[16]) is tcgen05.st.sync.aligned.16x256b.x4.unpack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: tcgen05.st.sync.aligned.16x256b.x4.unpack::16b.b32 [taddr], {values[0..15]};
TEST_PROBE void probe(uint32_t taddr, const Code (&values)[16])
{
  ptx::tcgen05_st_16x256b_unpack_16b(taddr, values);
}
