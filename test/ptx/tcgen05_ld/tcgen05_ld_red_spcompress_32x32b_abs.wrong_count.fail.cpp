// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] [ptx.unlisted] tcgen05_ld_red_spcompress_32x32b_abs rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&metadata)[2], float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_2(uint32_t (&metadata)[1], float (&values)[3], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_3(uint32_t (&metadata)[2], float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_4(uint32_t (&metadata)[1], float (&values)[5], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_5(uint32_t (&metadata)[2], float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_6(uint32_t (&metadata)[1], float (&values)[9], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_7(uint32_t (&metadata)[2], float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_8(uint32_t (&metadata)[1], float (&values)[17], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_9(uint32_t (&metadata)[3], float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_10(uint32_t (&metadata)[2], float (&values)[33], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_11(uint32_t (&metadata)[5], float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE void probe_12(uint32_t (&metadata)[4], float (&values)[65], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_min, metadata, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_spcompress_32x32b_abs}}
  (void)ptx::tcgen05_ld_red_spcompress_32x32b_abs(ptx::op_max, metadata, values, taddr);
}
