// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.arguments] st_async rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* dst, uint32_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_2(uint32_t* dst, uint32_t value, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_3(const uint64_t* dst, uint64_t value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_4(uint64_t* dst, uint64_t value, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_5(const uint32_t* dst, const uint32_t (&values)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_6(uint32_t* dst, const uint32_t (&values)[2], const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_7(const uint64_t* dst, const uint64_t (&values)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_8(uint64_t* dst, const uint64_t (&values)[2], const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_9(const uint32_t* dst, const uint32_t (&values)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_10(uint32_t* dst, const uint32_t (&values)[4], const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}
