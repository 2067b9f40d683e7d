// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_put_tensor_counted_override rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const uint16_t (&sizes)[1],
                      const int32_t (&coords)[1], const void* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override}}
  ptx::fabric_try_put_tensor_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                              offset, counter, sizes, coords, src, size, bar);
}

TEST_PROBE void probe_2(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[2], const uint32_t (&strides)[1], uint16_t upper_strides,
                        const int32_t (&coords)[2], const void* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override}}
  ptx::fabric_try_put_tensor_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                              offset, counter, sizes, strides, upper_strides, coords, src, size, bar);
}

TEST_PROBE void probe_3(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[3], const uint32_t (&strides)[2], uint16_t upper_strides,
                        const int32_t (&coords)[3], const void* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override}}
  ptx::fabric_try_put_tensor_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                              offset, counter, sizes, strides, upper_strides, coords, src, size, bar);
}

TEST_PROBE void probe_4(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[4], const uint32_t (&strides)[3], uint16_t upper_strides,
                        const int32_t (&coords)[4], const void* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override}}
  ptx::fabric_try_put_tensor_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                              offset, counter, sizes, strides, upper_strides, coords, src, size, bar);
}

TEST_PROBE void probe_5(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[5], const uint32_t (&strides)[4], uint16_t upper_strides,
                        const int32_t (&coords)[5], const void* src, uint32_t size, const uint64_t* bar)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override}}
  ptx::fabric_try_put_tensor_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                              offset, counter, sizes, strides, upper_strides, coords, src, size, bar);
}
