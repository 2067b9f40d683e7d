// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.instruction] bfind(uint64_t) is bfind.u64.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.u64 result, a;
TEST_PROBE uint32_t probe(uint64_t a)
{
  ASSERT_SAME_TYPE(decltype(ptx::bfind(a)), uint32_t);
  return ptx::bfind(a);
}
