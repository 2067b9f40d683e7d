// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.arguments] ld rejects a type whose size no form has.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(const Bytes5* address)
{
  // expected-error@+1 {{rejected call to ld}}
  (void)ptx::ld(ptx::space_global, address);
}

TEST_PROBE void probe_2(const Bytes49* address)
{
  // expected-error@+1 {{rejected call to ld}}
  (void)ptx::ld(ptx::space_global, address);
}
