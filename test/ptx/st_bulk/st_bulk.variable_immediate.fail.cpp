// Generated from the st_bulk catalogue entry; do not edit.
// [ptx.st_bulk] [ptx.arguments] st_bulk rejects a variable where the instruction needs a constant.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, uint64_t size, int32_t value)
{
  // expected-error@+1 {{rejected call to st_bulk}}
  ptx::st_bulk(dst, size, value);
}
