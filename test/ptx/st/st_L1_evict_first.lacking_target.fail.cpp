// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.targets] st_L1_evict_first does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(32) Bits256
{
  uint64_t words[4];
};

TEST_PROBE void probe(Bits256* address, Bits256 value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_L1_evict_first_}} {{rejected call to st_L1_evict_first}} {{if cccl-3.4: target lacks st}}
  ptx::st_L1_evict_first(ptx::space_global, address, value);
}
