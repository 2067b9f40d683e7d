// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.arguments] st_async rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint16_t* dst, uint16_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_2(uint16_t* dst, const uint16_t (&values)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_3(uint64_t* dst, const uint64_t (&values)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}
