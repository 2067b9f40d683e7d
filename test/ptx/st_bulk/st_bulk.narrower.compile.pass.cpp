// Generated from the st_bulk catalogue entry; do not edit.
// [ptx.st_bulk] [ptx.types] st_bulk(void*, int16_t, n32_t) is st.bulk.weak.shared::cta.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.bulk.weak.shared::cta [shared(dst)], size, 0;
TEST_PROBE void probe(void* dst, int16_t size)
{
  ptx::st_bulk(dst, size, ptx::n32_t<0>{});
}
