// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_red rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes7
{
  unsigned char bytes[7];
};

struct Bytes56
{
  unsigned char bytes[56];
};

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, const Bytes7* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_and_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_or_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_xor_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, const Bytes56* src, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_and_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_or_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
  // expected-error@+1 {{rejected call to fabric_try_red}}
  ptx::fabric_try_red(ptx::op_xor_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint, offset, src, size,
                      bar);
}
