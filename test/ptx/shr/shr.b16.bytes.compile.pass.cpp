// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(Bytes, uint32_t) is shr.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[2];
};

// EMITS: shr.b16 result, a, amount;
// OR_EMITS: shr.u16 result, a, amount;
// UNALIGNED: a
TEST_PROBE Bytes probe(const Bytes& a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), Bytes);
  return ptx::shr(a, amount);
}
