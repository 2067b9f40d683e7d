// Generated from the cp_async_bulk_prefetch catalogue entry; do not edit.
// [ptx.cp_async_bulk_prefetch] [ptx.arguments] [ptx.unlisted] cp_async_bulk_prefetch_tensor_override rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(const void* map, const void* base, const Bytes5 (&sizes)[1], const int32_t (&coords)[1],
                      uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, coords, policy);
}

TEST_PROBE void probe_2(const void* map, const void* base, const Bytes49 (&sizes)[1], const int32_t (&coords)[1],
                        uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, coords, policy);
}

TEST_PROBE void probe_3(const void* map, const void* base, const Bytes5 (&sizes)[2], const uint32_t (&strides)[1],
                        Bytes5 upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_4(const void* map, const void* base, const Bytes49 (&sizes)[2], const uint32_t (&strides)[1],
                        Bytes49 upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_5(const void* map, const void* base, const uint16_t (&sizes)[2], const Bytes5 (&strides)[1],
                        uint16_t upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_6(const void* map, const void* base, const uint16_t (&sizes)[2], const Bytes49 (&strides)[1],
                        uint16_t upper_strides, const int32_t (&coords)[2], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_7(const void* map, const void* base, const Bytes5 (&sizes)[3], const uint32_t (&strides)[2],
                        Bytes5 upper_strides, const int32_t (&coords)[3], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_8(const void* map, const void* base, const Bytes49 (&sizes)[3], const uint32_t (&strides)[2],
                        Bytes49 upper_strides, const int32_t (&coords)[3], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_9(const void* map, const void* base, const uint16_t (&sizes)[3], const Bytes5 (&strides)[2],
                        uint16_t upper_strides, const int32_t (&coords)[3], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_10(const void* map, const void* base, const uint16_t (&sizes)[3], const Bytes49 (&strides)[2],
                         uint16_t upper_strides, const int32_t (&coords)[3], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_11(const void* map, const void* base, const Bytes5 (&sizes)[4], const uint32_t (&strides)[3],
                         Bytes5 upper_strides, const int32_t (&coords)[4], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_12(const void* map, const void* base, const Bytes49 (&sizes)[4], const uint32_t (&strides)[3],
                         Bytes49 upper_strides, const int32_t (&coords)[4], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_13(const void* map, const void* base, const uint16_t (&sizes)[4], const Bytes5 (&strides)[3],
                         uint16_t upper_strides, const int32_t (&coords)[4], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_14(const void* map, const void* base, const uint16_t (&sizes)[4], const Bytes49 (&strides)[3],
                         uint16_t upper_strides, const int32_t (&coords)[4], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_15(const void* map, const void* base, const Bytes5 (&sizes)[5], const uint32_t (&strides)[4],
                         Bytes5 upper_strides, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_16(const void* map, const void* base, const Bytes49 (&sizes)[5], const uint32_t (&strides)[4],
                         Bytes49 upper_strides, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_17(const void* map, const void* base, const uint16_t (&sizes)[5], const Bytes5 (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}

TEST_PROBE void probe_18(const void* map, const void* base, const uint16_t (&sizes)[5], const Bytes49 (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], uint64_t policy)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_prefetch_tensor_override}}
  ptx::cp_async_bulk_prefetch_tensor_override(ptx::space_global, map, base, sizes, strides, upper_strides, coords,
                                              policy);
}
