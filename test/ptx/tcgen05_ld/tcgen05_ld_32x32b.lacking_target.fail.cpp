// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.targets] tcgen05_ld_32x32b does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t (&values)[1], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_2(uint32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_3(uint32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_4(uint32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_5(uint32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_6(uint32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_7(uint32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}

TEST_PROBE void probe_8(uint32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_32x32b_}} {{rejected call to tcgen05_ld_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_ld_32x32b(values, taddr);
}
