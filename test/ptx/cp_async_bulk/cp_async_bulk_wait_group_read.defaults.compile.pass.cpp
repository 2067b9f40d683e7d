// Generated from the cp_async_bulk catalogue entry; do not edit.
// [ptx.cp_async_bulk] [ptx.instruction] [ptx.unlisted] cp_async_bulk_wait_group_read() has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: cp.async.bulk.wait_group.read 0;
TEST_PROBE void probe()
{
  ptx::cp_async_bulk_wait_group_read();
}

// EMITS: cp.async.bulk.wait_group.read 0;
TEST_PROBE void braces()
{
  ptx::cp_async_bulk_wait_group_read({});
}
