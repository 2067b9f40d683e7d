// Generated from the elect_sync catalogue entry; do not edit.
// [ptx.elect_sync] [ptx.types] elect_sync(int16_t) is elect.sync.
// REQUIRES: cccl-3.1, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: elect.sync _|result, mask;
TEST_PROBE bool probe(int16_t mask)
{
  return ptx::elect_sync(mask);
}
