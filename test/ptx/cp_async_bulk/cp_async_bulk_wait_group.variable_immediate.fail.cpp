// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.arguments] cp_async_bulk_wait_group rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(int32_t pending)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_wait_group}}
  ptx::cp_async_bulk_wait_group(pending);
}
