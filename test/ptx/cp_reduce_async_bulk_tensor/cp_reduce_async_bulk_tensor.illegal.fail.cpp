// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.arguments] cp_reduce_async_bulk_tensor rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const int32_t (&coords)[1], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_cas, map, coords, src);
}

TEST_PROBE void probe_2(const void* map, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_cas, map, coords, src);
}

TEST_PROBE void probe_3(const void* map, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_cas, map, coords, src);
}

TEST_PROBE void probe_4(const void* map, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_cas, map, coords, src);
}

TEST_PROBE void probe_5(const void* map, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor}}
  ptx::cp_reduce_async_bulk_tensor(ptx::space_global, ptx::space_shared, ptx::op_cas, map, coords, src);
}
