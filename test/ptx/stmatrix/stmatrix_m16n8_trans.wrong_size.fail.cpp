// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.arguments] [ptx.unlisted] stmatrix_m16n8_trans rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes5* row, const uint32_t (&fragments)[1])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_2(Bytes49* row, const uint32_t (&fragments)[1])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_3(Bytes5* row, const uint32_t (&fragments)[2])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_4(Bytes49* row, const uint32_t (&fragments)[2])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_5(Bytes5* row, const uint32_t (&fragments)[4])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_6(Bytes49* row, const uint32_t (&fragments)[4])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}
