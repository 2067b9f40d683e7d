// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.targets] cp_async_bulk_tensor does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* map, const int32_t (&coords)[1], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

TEST_PROBE void probe_2(void* dst, const void* map, const int32_t (&coords)[2], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

TEST_PROBE void probe_3(void* dst, const void* map, const int32_t (&coords)[3], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

TEST_PROBE void probe_4(void* dst, const void* map, const int32_t (&coords)[4], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

TEST_PROBE void probe_5(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar);
}

TEST_PROBE void probe_6(void* dst, const void* map, const int32_t (&coords)[1], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_7(void* dst, const void* map, const int32_t (&coords)[2], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_8(void* dst, const void* map, const int32_t (&coords)[3], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_9(void* dst, const void* map, const int32_t (&coords)[4], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_10(void* dst, const void* map, const int32_t (&coords)[5], uint64_t* bar, uint16_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, dst, map, coords, bar, cta_mask);
}

TEST_PROBE void probe_11(const void* map, const int32_t (&coords)[1], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, map, coords, src);
}

TEST_PROBE void probe_12(const void* map, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, map, coords, src);
}

TEST_PROBE void probe_13(const void* map, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, map, coords, src);
}

TEST_PROBE void probe_14(const void* map, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, map, coords, src);
}

TEST_PROBE void probe_15(const void* map, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_tensor_}} {{rejected call to cp_async_bulk_tensor}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, map, coords, src);
}
