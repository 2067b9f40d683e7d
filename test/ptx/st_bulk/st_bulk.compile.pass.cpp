// Generated from the st_bulk catalogue entry; do not edit.
// [ptx.st_bulk] [ptx.instruction] [ptx.effects] st_bulk(void*, uint64_t, n32_t) is st.bulk.weak.shared::cta.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.bulk.weak.shared::cta [shared(dst)], size, 0;
TEST_PROBE void probe(void* dst, uint64_t size)
{
  ASSERT_SAME_TYPE(decltype(ptx::st_bulk(dst, size, ptx::n32_t<0>{})), void);
  ptx::st_bulk(dst, size, ptx::n32_t<0>{});
}

// VARIES:
// EMITS: st.bulk.weak.shared::cta [shared(dst)], 16, 0;
// EMITS: st.bulk.weak.shared::cta [shared(dst)], 0xfff0, 0;
TEST_PROBE void constants(void* dst)
{
  ptx::st_bulk(dst, uint64_t{16}, ptx::n32_t<0>{});
  ptx::st_bulk(dst, uint64_t{0xfff0}, ptx::n32_t<0>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: st.bulk.weak.shared::cta [shared(dst)], size, 0;
// ORDERS: data
TEST_PROBE void repeated(void* dst, uint64_t size, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::st_bulk(dst, size, ptx::n32_t<0>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::st_bulk(dst, size, ptx::n32_t<0>{});
  }
  *data += 1;
}
#endif
