// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] tcgen05_ld_red_16x32bx2 rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_2(const uint32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_3(const uint32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_4(const uint32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_5(const uint32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_6(const uint32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_7(const uint32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_8(const int32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_9(const int32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_10(const int32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_11(const int32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_12(const int32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_13(const int32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_14(const int32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_15(const float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_16(const float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_17(const float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_18(const float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_19(const float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_20(const float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_21(const float (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
  // expected-error@+1 {{rejected call to tcgen05_ld_red_16x32bx2}}
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}
