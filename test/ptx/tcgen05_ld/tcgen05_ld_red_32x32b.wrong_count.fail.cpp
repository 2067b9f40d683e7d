// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] tcgen05_ld_red_32x32b rejects an array whose length no form has.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&values)[3], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_2(uint32_t (&values)[5], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_3(uint32_t (&values)[9], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_4(uint32_t (&values)[17], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_5(uint32_t (&values)[33], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_6(uint32_t (&values)[65], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_7(uint32_t (&values)[129], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_8(int32_t (&values)[3], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_9(int32_t (&values)[5], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_10(int32_t (&values)[9], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_11(int32_t (&values)[17], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_12(int32_t (&values)[33], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_13(int32_t (&values)[65], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_14(int32_t (&values)[129], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_15(float (&values)[3], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_16(float (&values)[5], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_17(float (&values)[9], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_18(float (&values)[17], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_19(float (&values)[33], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_20(float (&values)[65], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

TEST_PROBE void probe_21(float (&values)[129], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_min, values, taddr);
  // expected-error@+1 {{rejected call to tcgen05_ld_red_32x32b}}
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}
