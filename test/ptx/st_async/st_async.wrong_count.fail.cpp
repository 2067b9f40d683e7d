// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.arguments] st_async rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* dst, const uint32_t (&values)[3], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_2(uint64_t* dst, const uint64_t (&values)[3], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_3(uint32_t* dst, const uint32_t (&values)[5], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}
