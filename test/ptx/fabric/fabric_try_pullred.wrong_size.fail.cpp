// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_pullred rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes57
{
  unsigned char bytes[57];
};

TEST_PROBE void probe(Bytes3* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_and_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_or_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_xor_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
}

TEST_PROBE void probe_2(Bytes57* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_and_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_or_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_xor_op, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset,
                          size, bar);
}
