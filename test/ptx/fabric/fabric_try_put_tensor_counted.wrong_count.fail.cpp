// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_put_tensor_counted rejects an array whose length no form has.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const int32_t (&coords)[6],
                      const void* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted}}
  ptx::fabric_try_put_tensor_counted(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset,
                                     counter, coords, src, size, bar);
}
