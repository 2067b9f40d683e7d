// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.types] red_async(op_and_op, Halves*, Halves, uint64_t*) is red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [shared(dst)], value,
//   [shared(bar)];
TEST_PROBE void probe(Halves* dst, Halves value, uint64_t* bar)
{
  ptx::red_async(ptx::op_and_op, dst, value, bar);
}
