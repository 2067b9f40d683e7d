// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.targets] [ptx.unlisted] fabric_submit does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fabric_submit_}} {{rejected call to fabric_submit}} {{if cccl-3.4: target lacks fabric}}
  ptx::fabric_submit();
}
