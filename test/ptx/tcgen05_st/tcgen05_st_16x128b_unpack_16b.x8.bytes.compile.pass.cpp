// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.types] tcgen05_st_16x128b_unpack_16b(uint32_t, const Bytes[8]) is tcgen05.st.sync.aligned.16x128b.x4.unpack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: tcgen05.st.sync.aligned.16x128b.x4.unpack::16b.b32 [taddr], {values[0..7]};
// UNALIGNED: values
TEST_PROBE void probe(uint32_t taddr, const Bytes (&values)[8])
{
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}
