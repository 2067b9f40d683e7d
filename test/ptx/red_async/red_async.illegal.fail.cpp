// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.arguments] red_async rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(int32_t* dst, int32_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_inc, dst, value, bar);
}

TEST_PROBE void probe_2(uint64_t* dst, uint64_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_and_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_or_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_xor_op, dst, value, bar);
}

TEST_PROBE void probe_3(float* dst, float value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}} {{ambiguous call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}
