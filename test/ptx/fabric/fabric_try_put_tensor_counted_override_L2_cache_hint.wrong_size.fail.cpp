// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.arguments] [ptx.unlisted] fabric_try_put_tensor_counted_override_L2_cache_hint rejects a type whose size no form has.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes55
{
  unsigned char bytes[55];
};

TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const Bytes5 (&sizes)[1],
                      const int32_t (&coords)[1], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, coords, src, size, bar,
                                                            policy);
}

TEST_PROBE void probe_2(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const Bytes55 (&sizes)[1], const int32_t (&coords)[1], const void* src, uint32_t size,
                        uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, coords, src, size, bar,
                                                            policy);
}

TEST_PROBE void probe_3(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const Bytes5 (&sizes)[2],
                        const uint32_t (&strides)[1], Bytes5 upper_strides, const int32_t (&coords)[2], const void* src,
                        uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_4(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const Bytes55 (&sizes)[2], const uint32_t (&strides)[1], Bytes55 upper_strides,
                        const int32_t (&coords)[2], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_5(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[2], const Bytes5 (&strides)[1], uint16_t upper_strides,
                        const int32_t (&coords)[2], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_6(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[2], const Bytes55 (&strides)[1], uint16_t upper_strides,
                        const int32_t (&coords)[2], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_7(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const Bytes5 (&sizes)[3],
                        const uint32_t (&strides)[2], Bytes5 upper_strides, const int32_t (&coords)[3], const void* src,
                        uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_8(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const Bytes55 (&sizes)[3], const uint32_t (&strides)[2], Bytes55 upper_strides,
                        const int32_t (&coords)[3], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_9(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                        const uint16_t (&sizes)[3], const Bytes5 (&strides)[2], uint16_t upper_strides,
                        const int32_t (&coords)[3], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_10(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const uint16_t (&sizes)[3], const Bytes55 (&strides)[2], uint16_t upper_strides,
                         const int32_t (&coords)[3], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_11(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const Bytes5 (&sizes)[4], const uint32_t (&strides)[3], Bytes5 upper_strides,
                         const int32_t (&coords)[4], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_12(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const Bytes55 (&sizes)[4], const uint32_t (&strides)[3], Bytes55 upper_strides,
                         const int32_t (&coords)[4], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_13(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const uint16_t (&sizes)[4], const Bytes5 (&strides)[3], uint16_t upper_strides,
                         const int32_t (&coords)[4], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_14(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const uint16_t (&sizes)[4], const Bytes55 (&strides)[3], uint16_t upper_strides,
                         const int32_t (&coords)[4], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_15(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const Bytes5 (&sizes)[5], const uint32_t (&strides)[4], Bytes5 upper_strides,
                         const int32_t (&coords)[5], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_16(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const Bytes55 (&sizes)[5], const uint32_t (&strides)[4], Bytes55 upper_strides,
                         const int32_t (&coords)[5], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_17(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const uint16_t (&sizes)[5], const Bytes5 (&strides)[4], uint16_t upper_strides,
                         const int32_t (&coords)[5], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}

TEST_PROBE void probe_18(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const uint16_t (&sizes)[5], const Bytes55 (&strides)[4], uint16_t upper_strides,
                         const int32_t (&coords)[5], const void* src, uint32_t size, uint64_t* bar, uint64_t policy)
{
  // expected-error@+1 {{rejected call to fabric_try_put_tensor_counted_override_L2_cache_hint}}
  ptx::fabric_try_put_tensor_counted_override_L2_cache_hint(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                            endpoint, offset, counter, sizes, strides, upper_strides,
                                                            coords, src, size, bar, policy);
}
