// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] tcgen05_ld_red_16x32bx2_abs rejects an array whose length no form has.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(float (&values)[3], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_2(float (&values)[5], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_3(float (&values)[9], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_4(float (&values)[17], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_5(float (&values)[33], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_6(float (&values)[65], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_7(float (&values)[129], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2_abs}}
  (void)ptx::tcgen05_ld_red_16x32bx2_abs(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}
