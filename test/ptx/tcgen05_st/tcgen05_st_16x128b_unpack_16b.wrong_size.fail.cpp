// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.arguments] tcgen05_st_16x128b_unpack_16b rejects a type whose size no form has.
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

TEST_PROBE void probe(uint32_t taddr, const Bytes3 (&values)[2])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_2(uint32_t taddr, const Bytes48 (&values)[2])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_3(uint32_t taddr, const Bytes3 (&values)[4])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_4(uint32_t taddr, const Bytes48 (&values)[4])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_5(uint32_t taddr, const Bytes3 (&values)[8])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_6(uint32_t taddr, const Bytes48 (&values)[8])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_7(uint32_t taddr, const Bytes3 (&values)[16])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_8(uint32_t taddr, const Bytes48 (&values)[16])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_9(uint32_t taddr, const Bytes3 (&values)[32])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_10(uint32_t taddr, const Bytes48 (&values)[32])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_11(uint32_t taddr, const Bytes3 (&values)[64])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_12(uint32_t taddr, const Bytes48 (&values)[64])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_13(uint32_t taddr, const Bytes3 (&values)[128])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_14(uint32_t taddr, const Bytes48 (&values)[128])
{
  // expected-error@+1 {{rejected call to tcgen05_st_16x128b_unpack_16b}}
  ptx::tcgen05_st_16x128b_unpack_16b(taddr, values);
}
