// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_atom rejects a type whose size no form has.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes58
{
  unsigned char bytes[58];
};

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, Bytes5* dst, const Bytes5* src, uint64_t* bar)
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
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, Bytes58* dst, const Bytes58* src, uint64_t* bar)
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
}
