// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_try_put_tensor_multimem does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[1], const void* src,
                      uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_put_tensor_multimem_}} {{rejected call to fabric_try_put_tensor_multimem}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_put_tensor_multimem(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset,
                                      coords, src, size, bar);
}

TEST_PROBE void probe_2(const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[2],
                        const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_put_tensor_multimem_}} {{rejected call to fabric_try_put_tensor_multimem}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_put_tensor_multimem(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset,
                                      coords, src, size, bar);
}

TEST_PROBE void probe_3(const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[3],
                        const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_put_tensor_multimem_}} {{rejected call to fabric_try_put_tensor_multimem}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_put_tensor_multimem(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset,
                                      coords, src, size, bar);
}

TEST_PROBE void probe_4(const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[4],
                        const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_put_tensor_multimem_}} {{rejected call to fabric_try_put_tensor_multimem}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_put_tensor_multimem(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset,
                                      coords, src, size, bar);
}

TEST_PROBE void probe_5(const void* map, uint32_t endpoint, uint64_t offset, const int32_t (&coords)[5],
                        const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_try_put_tensor_multimem_}} {{rejected call to fabric_try_put_tensor_multimem}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_try_put_tensor_multimem(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset,
                                      coords, src, size, bar);
}
