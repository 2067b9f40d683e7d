// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.arguments] tcgen05_st_32x32b_unpack_16b rejects an array whose length no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t taddr, const uint32_t (&values)[3])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_2(uint32_t taddr, const uint32_t (&values)[5])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_3(uint32_t taddr, const uint32_t (&values)[9])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_4(uint32_t taddr, const uint32_t (&values)[17])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_5(uint32_t taddr, const uint32_t (&values)[33])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_6(uint32_t taddr, const uint32_t (&values)[65])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}

TEST_PROBE void probe_7(uint32_t taddr, const uint32_t (&values)[129])
{
  // expected-error@+1 {{rejected call to tcgen05_st_32x32b_unpack_16b}}
  ptx::tcgen05_st_32x32b_unpack_16b(taddr, values);
}
