// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.arguments] red_async rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* dst, uint32_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_inc, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_dec, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_max, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_and_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_or_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_xor_op, dst, value, bar);
}

TEST_PROBE void probe_2(uint32_t* dst, uint32_t value, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_inc, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_dec, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_max, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_and_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_or_op, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_xor_op, dst, value, bar);
}

TEST_PROBE void probe_3(const int32_t* dst, int32_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_max, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_4(int32_t* dst, int32_t value, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_max, dst, value, bar);
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_5(const uint64_t* dst, uint64_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_6(uint64_t* dst, uint64_t value, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_7(const int64_t* dst, int64_t value, int64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_8(int64_t* dst, int64_t value, const int64_t* bar)
{
  // expected-error@+1 {{rejected call to red_async}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}
