// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_red_multimem(op_xor_op, space_shared, sem_relaxed, scope_sys, uint32_t, uint64_t, const Code*, uint32_t, uint64_t*) is fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS:
//   fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32
//   [endpoint, offset], [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const Code* src, uint32_t size, uint64_t* bar)
{
  ptx::fabric_try_red_multimem(ptx::op_xor_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset,
                               src, size, bar);
}
