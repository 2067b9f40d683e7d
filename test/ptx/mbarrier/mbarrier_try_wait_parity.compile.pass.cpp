// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_try_wait_parity(uint64_t*, uint32_t) is mbarrier.try_wait.parity.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.try_wait.parity.shared.b64 result, [shared(bar)], parity;
TEST_PROBE bool probe(uint64_t* bar, uint32_t parity)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_try_wait_parity(bar, parity)), bool);
  return ptx::mbarrier_try_wait_parity(bar, parity);
}

// VARIES:
// EMITS: mbarrier.try_wait.parity.shared.b64 result, [shared(bar)], 0;
TEST_PROBE bool constants(uint64_t* bar)
{
  return ptx::mbarrier_try_wait_parity(bar, uint32_t{0});
}

// VARIES:
// EMITS: mbarrier.try_wait.parity.shared.b64 result, [shared(bar)], 1;
TEST_PROBE bool constants_2(uint64_t* bar)
{
  return ptx::mbarrier_try_wait_parity(bar, uint32_t{1});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.try_wait.parity.shared.b64 _, [shared(bar)], parity;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t parity, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_try_wait_parity(bar, parity);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_try_wait_parity(bar, parity);
  }
  *data += 1;
}
#endif
