// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.arguments] prmt_f4e rejects a type whose size no form has.
// REQUIRES: cccl-3.0, ptx-isa-2.0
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

TEST_PROBE void probe(Bytes3 a, Bytes3 b, uint32_t selector)
{
  // expected-error@+1 {{rejected call to prmt_f4e}}
  (void)ptx::prmt_f4e(a, b, selector);
}

TEST_PROBE void probe_2(Bytes48 a, Bytes48 b, uint32_t selector)
{
  // expected-error@+1 {{rejected call to prmt_f4e}}
  (void)ptx::prmt_f4e(a, b, selector);
}
