// Generated from the ldmatrix catalogue entry; do not edit.
// [ptx.ldmatrix] [ptx.arguments] [ptx.unlisted] ldmatrix_m8n8_trans rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-6.5
// TARGETS: sm_75+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t (&fragments)[1], const uint16_t* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8_trans}}
  ptx::ldmatrix_m8n8_trans(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_2(const uint32_t (&fragments)[2], const uint16_t* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8_trans}}
  ptx::ldmatrix_m8n8_trans(ptx::space_shared, fragments, row);
}

TEST_PROBE void probe_3(const uint32_t (&fragments)[4], const uint16_t* row)
{
  // expected-error@+1 {{rejected call to ldmatrix_m8n8_trans}}
  ptx::ldmatrix_m8n8_trans(ptx::space_shared, fragments, row);
}
