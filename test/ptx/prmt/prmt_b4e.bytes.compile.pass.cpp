// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.types] prmt_b4e(Bytes, Bytes, uint32_t) is prmt.b32.b4e.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: prmt.b32.b4e result, a, b, selector;
// UNALIGNED: a, b
TEST_PROBE uint32_t probe(const Bytes& a, const Bytes& b, uint32_t selector)
{
  return ptx::prmt_b4e(a, b, selector);
}
