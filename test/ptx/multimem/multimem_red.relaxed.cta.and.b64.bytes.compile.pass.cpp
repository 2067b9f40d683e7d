// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_red(sem_relaxed, scope_cta, op_and_op, Bytes*, Bytes) is multimem.red.relaxed.cta.global.and.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: multimem.red.relaxed.cta.global.and.b64 [global(address)], value;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value)
{
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
}
