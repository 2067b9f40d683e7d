// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.arguments] shr rejects a type whose size no form has.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes48
{
  unsigned char bytes[48];
};

TEST_PROBE void probe(Bytes3 a, uint32_t amount)
{
  // expected-error@+1 {{rejected call to shr}}
  (void)ptx::shr(a, amount);
}

TEST_PROBE void probe_2(Bytes48 a, uint32_t amount)
{
  // expected-error@+1 {{rejected call to shr}}
  (void)ptx::shr(a, amount);
}
