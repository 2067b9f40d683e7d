// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.arguments] cp_reduce_async_bulk rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.0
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

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes3* dst, const Bytes3* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_and_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_or_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_xor_op, dst, src, size, bar);
}

TEST_PROBE void probe_2(Bytes48* dst, const Bytes48* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_and_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_or_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_xor_op, dst, src, size, bar);
}

TEST_PROBE void probe_3(Bytes5* dst, const Bytes5* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_and_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_or_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
}

TEST_PROBE void probe_4(Bytes49* dst, const Bytes49* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_and_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_or_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
}
