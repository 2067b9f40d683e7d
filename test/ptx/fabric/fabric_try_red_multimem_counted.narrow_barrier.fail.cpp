// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_red_multimem_counted rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t endpoint, uint64_t offset, uint64_t counter, const uint32_t* src, uint32_t size,
                      uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_and_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_or_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_xor_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_min, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_max, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
}

TEST_PROBE void probe_2(uint32_t endpoint, uint64_t offset, uint64_t counter, const uint64_t* src, uint32_t size,
                        uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_and_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_or_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_xor_op, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_min, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_max, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
}

TEST_PROBE void probe_3(uint32_t endpoint, uint64_t offset, uint64_t counter, const int32_t* src, uint32_t size,
                        uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_min, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_max, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
}

TEST_PROBE void probe_4(uint32_t endpoint, uint64_t offset, uint64_t counter, const int64_t* src, uint32_t size,
                        uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_min, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_max, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
}

TEST_PROBE void probe_5(uint32_t endpoint, uint64_t offset, uint64_t counter, const float* src, uint32_t size,
                        uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
}

TEST_PROBE void probe_6(uint32_t endpoint, uint64_t offset, uint64_t counter, const double* src, uint32_t size,
                        uint32_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_red_multimem_counted}}
  ptx::fabric_try_red_multimem_counted(ptx::op_add, ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, endpoint,
                                       offset, counter, src, size, bar);
}
