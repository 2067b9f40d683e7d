// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_pullred_acc_f32 rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(__half* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred_acc_f32}}
  ptx::fabric_try_pullred_acc_f32(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint,
                                  offset, size, bar);
}
