// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_check_layout(layout_v1, const uint64_t*) is mbarrier.check_layout.layout::v1.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.check_layout.layout::v1.shared.b64 result, [shared(bar)];
TEST_PROBE bool probe(const uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_check_layout(ptx::layout_v1, bar)), bool);
  return ptx::mbarrier_check_layout(ptx::layout_v1, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS: mbarrier.check_layout.layout::v1.shared.b64 result, [shared(bar)];
// READS: data
TEST_PROBE bool sees_earlier_write(const uint64_t* bar, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::mbarrier_check_layout(ptx::layout_v1, bar);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const uint64_t* bar, bool first, bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::mbarrier_check_layout(ptx::layout_v1, bar);
  }
  if (second)
  {
    out[1] = ptx::mbarrier_check_layout(ptx::layout_v1, bar);
  }
}
#endif
