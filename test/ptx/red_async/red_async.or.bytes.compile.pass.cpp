// Generated from the red_async catalogue entry; do not edit.
// [ptx.red_async] [ptx.types] red_async(op_or_op, Bytes*, Bytes, uint64_t*) is red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32 [shared(dst)], value,
//   [shared(bar)];
// UNALIGNED: value
TEST_PROBE void probe(Bytes* dst, const Bytes& value, uint64_t* bar)
{
  ptx::red_async(ptx::op_or_op, dst, value, bar);
}
