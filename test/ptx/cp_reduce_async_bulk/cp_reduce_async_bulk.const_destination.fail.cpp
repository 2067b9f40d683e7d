// Generated from the cp_reduce_async_bulk catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk] [ptx.arguments] cp_reduce_async_bulk rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* dst, const uint32_t* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_and_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_or_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_xor_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_min, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_max, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_inc, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_dec, dst, src, size, bar);
}

TEST_PROBE void probe_2(uint32_t* dst, const uint32_t* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_and_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_or_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_xor_op, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_min, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_max, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_inc, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_dec, dst, src, size, bar);
}

TEST_PROBE void probe_3(const int32_t* dst, const int32_t* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_min, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_max, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
}

TEST_PROBE void probe_4(int32_t* dst, const int32_t* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_min, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_max, dst, src, size, bar);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
}

TEST_PROBE void probe_5(const uint64_t* dst, const uint64_t* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
}

TEST_PROBE void probe_6(uint64_t* dst, const uint64_t* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
}

TEST_PROBE void probe_7(const int64_t* dst, const int64_t* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
}

TEST_PROBE void probe_8(int64_t* dst, const int64_t* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_cluster, ptx::space_shared, ptx::op_add, dst, src, size, bar);
}

TEST_PROBE void probe_9(const uint32_t* dst, const uint32_t* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_and_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_or_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_inc, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_dec, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}

TEST_PROBE void probe_10(const uint64_t* dst, const uint64_t* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_and_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_or_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_xor_op, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}

TEST_PROBE void probe_11(const int32_t* dst, const int32_t* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}

TEST_PROBE void probe_12(const int64_t* dst, const int64_t* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_min, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_max, dst, src, size);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}

TEST_PROBE void probe_13(const float* dst, const float* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}

TEST_PROBE void probe_14(const double* dst, const double* src, uint32_t size)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk}}
  ptx::cp_reduce_async_bulk(ptx::space_global, ptx::space_shared, ptx::op_add, dst, src, size);
}
