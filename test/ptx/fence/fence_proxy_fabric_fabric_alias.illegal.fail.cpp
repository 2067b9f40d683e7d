// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.arguments] [ptx.unlisted] fence_proxy_fabric_fabric_alias rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{rejected call to fence_proxy_fabric_fabric_alias}}
  ptx::fence_proxy_fabric_fabric_alias(ptx::sem_sc);
}
