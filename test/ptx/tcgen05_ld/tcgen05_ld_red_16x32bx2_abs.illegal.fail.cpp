// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] tcgen05_ld_red_16x32bx2_abs rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_2(float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_3(float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_4(float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_5(float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_6(float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_7(float (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_add, values, taddr, ptx::n32_t<48>{});
}
