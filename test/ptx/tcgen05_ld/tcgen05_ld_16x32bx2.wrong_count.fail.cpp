// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] tcgen05_ld_16x32bx2 rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&values)[3], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_2(uint32_t (&values)[5], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_3(uint32_t (&values)[9], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_4(uint32_t (&values)[17], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_5(uint32_t (&values)[33], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_6(uint32_t (&values)[65], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_7(uint32_t (&values)[129], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2}}
  ptx::tcgen05_ld_16x32bx2(values, taddr, ptx::n32_t<48>{});
}
