// Generated from the stmatrix catalogue entry; do not edit.
// [ptx.stmatrix] [ptx.arguments] [ptx.unlisted] stmatrix_m16n8_trans rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_100f sm_110f sm_120f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint8_t* row, const uint32_t (&fragments)[3])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}

TEST_PROBE void probe_2(uint8_t* row, const uint32_t (&fragments)[5])
{
  // expected-error@+1 {{rejected call to stmatrix_m16n8_trans}}
  ptx::stmatrix_m16n8_trans(row, fragments);
}
