// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.arguments] ld_L1_evict_last_L2_128B rejects a type whose size no form has.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes48
{
  unsigned char bytes[48];
};

TEST_PROBE void probe(const Bytes3* address)
{
  // expected-error@+1 {{rejected call to ld_L1_evict_last_L2_128B}}
  (void)ptx::ld_L1_evict_last_L2_128B(ptx::space_global, address);
}

TEST_PROBE void probe_2(const Bytes48* address)
{
  // expected-error@+1 {{rejected call to ld_L1_evict_last_L2_128B}}
  (void)ptx::ld_L1_evict_last_L2_128B(ptx::space_global, address);
}
