// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.types] st_async(long long*, const long long[2], uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b64 [shared(dst)], {values[0..1]},
//   [shared(bar)];
TEST_PROBE void probe(long long* dst, const long long (&values)[2], uint64_t* bar)
{
  ptx::st_async(dst, values, bar);
}
