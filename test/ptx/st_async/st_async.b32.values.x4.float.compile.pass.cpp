// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.types] st_async(float*, const float[4], uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [shared(dst)], {values[0..3]},
//   [shared(bar)];
TEST_PROBE void probe(float* dst, const float (&values)[4], uint64_t* bar)
{
  ptx::st_async(dst, values, bar);
}
