// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.arguments] tcgen05_ld_16x32bx2_pack_16b rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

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

TEST_PROBE void probe(Bytes3 (&values)[1], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_2(Bytes48 (&values)[1], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_3(Bytes3 (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_4(Bytes48 (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_5(Bytes3 (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_6(Bytes48 (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_7(Bytes3 (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_8(Bytes48 (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_9(Bytes3 (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_10(Bytes48 (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_11(Bytes3 (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_12(Bytes48 (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_13(Bytes3 (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_14(Bytes48 (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_15(Bytes3 (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE void probe_16(Bytes48 (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{rejected call to tcgen05_ld_16x32bx2_pack_16b}}
  ptx::tcgen05_ld_16x32bx2_pack_16b(values, taddr, ptx::n32_t<48>{});
}
