// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_atom rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const uint32_t* dst, const uint32_t* src, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, uint32_t* dst, const uint32_t* src, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_3(uint32_t endpoint, uint64_t offset, const uint64_t* dst, const uint64_t* src, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_4(uint32_t endpoint, uint64_t offset, uint64_t* dst, const uint64_t* src, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_5(uint32_t endpoint, uint64_t offset, const uint4* dst, const uint4* src, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_6(uint32_t endpoint, uint64_t offset, uint4* dst, const uint4* src, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_exch, endpoint, offset, dst, src,
                       bar);
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_cas, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_7(uint32_t endpoint, uint64_t offset, const float* dst, const float* src, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_8(uint32_t endpoint, uint64_t offset, float* dst, const float* src, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_9(uint32_t endpoint, uint64_t offset, const double* dst, const double* src, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}

TEST_PROBE void probe_10(uint32_t endpoint, uint64_t offset, double* dst, const double* src, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_atom}}
  ptx::fabric_try_atom(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, endpoint, offset, dst, src,
                       bar);
}
