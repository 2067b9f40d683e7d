// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.unlisted] fabric_wait({}) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.wait.sync_restrict::read 0;
TEST_PROBE void braces()
{
  ptx::fabric_wait({});
}
