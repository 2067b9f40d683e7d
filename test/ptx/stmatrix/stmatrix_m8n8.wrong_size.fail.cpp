// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.arguments] [ptx.unlisted] stmatrix_m8n8 rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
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

TEST_PROBE void probe(Bytes3* row, const uint32_t (&fragments)[1])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}

TEST_PROBE void probe_2(Bytes48* row, const uint32_t (&fragments)[1])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}

TEST_PROBE void probe_3(Bytes3* row, const uint32_t (&fragments)[2])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}

TEST_PROBE void probe_4(Bytes48* row, const uint32_t (&fragments)[2])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}

TEST_PROBE void probe_5(Bytes3* row, const uint32_t (&fragments)[4])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}

TEST_PROBE void probe_6(Bytes48* row, const uint32_t (&fragments)[4])
{
  // expected-error@+1 {{rejected call to stmatrix_m8n8}}
  ptx::stmatrix_m8n8(row, fragments);
}
