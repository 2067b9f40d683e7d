// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_wait rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(int32_t pending)
{
  // expected-error@+1 {{rejected call to fabric_wait}}
  ptx::fabric_wait(pending);
}
