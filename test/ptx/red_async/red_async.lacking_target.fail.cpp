// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.targets] red_async does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* dst, uint32_t value, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_inc, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_dec, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_max, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_add, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_and_op, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_or_op, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_xor_op, dst, value, bar);
}

TEST_PROBE void probe_2(int32_t* dst, int32_t value, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_min, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_max, dst, value, bar);
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_3(uint64_t* dst, uint64_t value, uint64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}

TEST_PROBE void probe_4(int64_t* dst, int64_t value, int64_t* bar)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_red_async_}} {{rejected call to red_async}} {{if cccl-3.4: target lacks red}}
  ptx::red_async(ptx::op_add, dst, value, bar);
}
