// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.types] st_async(Bytes*, const Bytes[4], uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [shared(dst)], {values[0..3]},
//   [shared(bar)];
// UNALIGNED: values
TEST_PROBE void probe(Bytes* dst, const Bytes (&values)[4], uint64_t* bar)
{
  ptx::st_async(dst, values, bar);
}
