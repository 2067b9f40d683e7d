// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.arguments] [ptx.unlisted] ldmatrix_m8n8 rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-6.5
// TARGETS: sm_75+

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

TEST_PROBE void probe(uint32_t (&fragments)[1], const Bytes3* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_2(uint32_t (&fragments)[1], const Bytes48* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_3(uint32_t (&fragments)[2], const Bytes3* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_4(uint32_t (&fragments)[2], const Bytes48* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_5(uint32_t (&fragments)[4], const Bytes3* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_6(uint32_t (&fragments)[4], const Bytes48* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8}}
  ptx::ldmatrix_m8n8(ptx::space_shared, fragments, row);
}
