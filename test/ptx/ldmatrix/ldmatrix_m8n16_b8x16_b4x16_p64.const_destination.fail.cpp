// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.arguments] [ptx.unlisted] ldmatrix_m8n16_b8x16_b4x16_p64 rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t (&fragments)[1], const void* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n16_b8x16_b4x16_p64}}
  ptx::ldmatrix_m8n16_b8x16_b4x16_p64(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_2(const uint32_t (&fragments)[2], const void* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n16_b8x16_b4x16_p64}}
  ptx::ldmatrix_m8n16_b8x16_b4x16_p64(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_3(const uint32_t (&fragments)[4], const void* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n16_b8x16_b4x16_p64}}
  ptx::ldmatrix_m8n16_b8x16_b4x16_p64(ptx::space_shared, fragments, row);
}
