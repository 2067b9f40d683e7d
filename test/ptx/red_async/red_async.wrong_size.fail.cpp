// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.arguments] red_async rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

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

TEST_PROBE void probe(Bytes3* dst, Bytes3 value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_and_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_or_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_xor_op, dst, value, bar);
}

TEST_PROBE void probe_2(Bytes48* dst, Bytes48 value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_and_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_or_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_xor_op, dst, value, bar);
}
