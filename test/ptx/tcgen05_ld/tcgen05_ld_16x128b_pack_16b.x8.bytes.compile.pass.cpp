// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.types] tcgen05_ld_16x128b_pack_16b(Bytes[8], uint32_t) is tcgen05.ld.sync.aligned.16x128b.x4.pack::16b.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: tcgen05.ld.sync.aligned.16x128b.x4.pack::16b.b32 {values[0..7]}, [taddr];
// UNALIGNED: values
TEST_PROBE void probe(Bytes (&values)[8], uint32_t taddr)
{
  ptx::tcgen05_ld_16x128b_pack_16b(values, taddr);
}
