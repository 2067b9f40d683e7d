// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.types] shl(Bytes, uint32_t) is shl.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: shl.b64 result, a, amount;
// UNALIGNED: a
TEST_PROBE Bytes probe(const Bytes& a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), Bytes);
  return ptx::shl(a, amount);
}
