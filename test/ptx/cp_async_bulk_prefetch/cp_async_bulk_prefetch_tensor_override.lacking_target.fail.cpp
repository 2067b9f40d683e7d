// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.targets] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[1], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
}

TEST_PROBE void probe_2(const void* map, const void* base, const int32_t (&coords)[2], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
}

TEST_PROBE void probe_3(const void* map, const void* base, const int32_t (&coords)[3], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
}

TEST_PROBE void probe_4(const void* map, const void* base, const int32_t (&coords)[4], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
}

TEST_PROBE void probe_5(const void* map, const void* base, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, coords, policy);
}

TEST_PROBE void probe_6(const void* map, const void* base, const uint16_t (&sizes)[1], const int32_t (&coords)[1],
                        uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, coords, policy);
}

TEST_PROBE void probe_7(const void* map, const void* base, const uint16_t (&sizes)[2], const uint32_t (&strides)[1],
                        uint16_t upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_8(const void* map, const void* base, const uint16_t (&sizes)[3], const uint32_t (&strides)[2],
                        uint16_t upper_strides, const int32_t (&coords)[3], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_9(const void* map, const void* base, const uint16_t (&sizes)[4], const uint32_t (&strides)[3],
                        uint16_t upper_strides, const int32_t (&coords)[4], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_10(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_cp_async_bulk_prefetch_tensor_override_}} {{rejected call to cp_async_bulk_prefetch_tensor_override}} {{if cccl-3.4: target lacks cp}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}
