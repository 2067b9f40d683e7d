// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.types] st_async(Halves*, const Halves[2], uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b32 [shared(dst)], {values[0..1]},
//   [shared(bar)];
TEST_PROBE void probe(Halves* dst, const Halves (&values)[2], uint64_t* bar)
{
  ptx::st_async(dst, values, bar);
}
