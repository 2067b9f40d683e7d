// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_put_multimem_counted rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, uint64_t counter, const void* src, uint32_t size,
                      const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_multimem_counted}}
  ptx::fabric_try_put_multimem_counted(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, counter,
                                       src, size, bar);
}
