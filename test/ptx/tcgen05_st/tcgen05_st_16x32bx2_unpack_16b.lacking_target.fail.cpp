// Generated from the tcgen05_st catalogue entry; do not edit.
// [ptx.tcgen05_st] [ptx.targets] tcgen05_st_16x32bx2_unpack_16b does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t taddr, const uint32_t (&values)[1])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_2(uint32_t taddr, const uint32_t (&values)[2])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_3(uint32_t taddr, const uint32_t (&values)[4])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_4(uint32_t taddr, const uint32_t (&values)[8])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_5(uint32_t taddr, const uint32_t (&values)[16])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_6(uint32_t taddr, const uint32_t (&values)[32])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_7(uint32_t taddr, const uint32_t (&values)[64])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}

TEST_PROBE void probe_8(uint32_t taddr, const uint32_t (&values)[128])
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_st_16x32bx2_unpack_16b_}} {{rejected call to tcgen05_st_16x32bx2_unpack_16b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_st_16x32bx2_unpack_16b(taddr, ptx::n32_t<48>{}, values);
}
