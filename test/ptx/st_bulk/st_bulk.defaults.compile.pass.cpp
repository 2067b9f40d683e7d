// Generated from the st_bulk catalogue entry; do not edit.
// [ptx.st_bulk] [ptx.instruction] [ptx.unlisted] st_bulk(void*, uint64_t) has the right default arguments.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: st.bulk.weak.shared::cta [shared(dst)], size, 0;
TEST_PROBE void probe(void* dst, uint64_t size)
{
  ptx::st_bulk(dst, size);
}

// EMITS: st.bulk.weak.shared::cta [shared(dst)], size, 0;
TEST_PROBE void braces(void* dst, uint64_t size)
{
  ptx::st_bulk(dst, size, {});
}
