// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_pullred rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, const uint64_t* bar)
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
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_2(uint64_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, const uint64_t* bar)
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
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_3(const uint32_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_4(const int32_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_5(int32_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_6(const uint64_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_7(const int64_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_8(int64_t* dst, uint32_t endpoint, uint64_t offset, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_min, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_max, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_9(const float* dst, uint32_t endpoint, uint64_t offset, uint32_t size, uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}

TEST_PROBE void probe_10(float* dst, uint32_t endpoint, uint64_t offset, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_pullred}}
  ptx::fabric_try_pullred(ptx::op_add, ptx::sem_relaxed, ptx::scope_sys, ptx::space_shared, dst, endpoint, offset, size,
                          bar);
}
