// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.types] st_async(long long*, long long, uint64_t*) is st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b64 [shared(dst)], value, [shared(bar)];
TEST_PROBE void probe(long long* dst, long long value, uint64_t* bar)
{
  ptx::st_async(dst, value, bar);
}
