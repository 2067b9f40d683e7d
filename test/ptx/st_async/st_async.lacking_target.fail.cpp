// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.targets] st_async does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* dst, uint32_t value, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_async_}} {{rejected call to st_async}} {{if cccl-3.4: target lacks st}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_2(uint64_t* dst, uint64_t value, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_async_}} {{rejected call to st_async}} {{if cccl-3.4: target lacks st}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_3(uint32_t* dst, const uint32_t (&values)[2], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_async_}} {{rejected call to st_async}} {{if cccl-3.4: target lacks st}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_4(uint64_t* dst, const uint64_t (&values)[2], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_async_}} {{rejected call to st_async}} {{if cccl-3.4: target lacks st}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_5(uint32_t* dst, const uint32_t (&values)[4], uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_async_}} {{rejected call to st_async}} {{if cccl-3.4: target lacks st}}
  ptx::st_async(dst, values, bar);
}
