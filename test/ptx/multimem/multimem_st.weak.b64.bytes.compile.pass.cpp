// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.types] multimem_st(sem_weak, Bytes*, Bytes) is multimem.st.weak.global.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[8];
};

// EMITS: multimem.st.weak.global.b64 [global(address)], value;
// UNALIGNED: value
TEST_PROBE void probe(Bytes* address, const Bytes& value)
{
  ptx::multimem_st(ptx::sem_weak, address, value);
}
