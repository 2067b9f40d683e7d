// Generated from the st_async catalogue entry; do not edit.
// [ptx.st_async] [ptx.arguments] st_async rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes48
{
  unsigned char bytes[48];
};

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes3* dst, Bytes3 value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_2(Bytes48* dst, Bytes48 value, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, value, bar);
}

TEST_PROBE void probe_3(Bytes5* dst, const Bytes5 (&values)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_4(Bytes49* dst, const Bytes49 (&values)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_5(Bytes5* dst, const Bytes5 (&values)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}

TEST_PROBE void probe_6(Bytes49* dst, const Bytes49 (&values)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to st_async}}
  ptx::st_async(dst, values, bar);
}
