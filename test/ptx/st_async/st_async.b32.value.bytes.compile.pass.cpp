// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.types] st_async(Bytes*, Bytes, uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [shared(dst)], value, [shared(bar)];
// UNALIGNED: value
TEST_PROBE void probe(Bytes* dst, const Bytes& value, uint64_t* bar)
{
  ptx::st_async(dst, value, bar);
}
