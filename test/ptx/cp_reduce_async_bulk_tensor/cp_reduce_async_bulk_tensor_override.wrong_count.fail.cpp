// Generated from the cp_reduce_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_reduce_async_bulk_tensor] [ptx.arguments] [ptx.unlisted] cp_reduce_async_bulk_tensor_override rejects an array whose length no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* map, const void* base, const int32_t (&coords)[6], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, coords,
                                            src);
}

TEST_PROBE void probe_2(const void* map, const void* base, const uint16_t (&sizes)[2], const int32_t (&coords)[1],
                        const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            coords, src);
}

TEST_PROBE void probe_3(const void* map, const void* base, const uint16_t (&sizes)[1], const int32_t (&coords)[2],
                        const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes, coords,
                                            src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            coords, src);
}

TEST_PROBE void probe_4(const void* map, const void* base, const uint16_t (&sizes)[3], const uint32_t (&strides)[1],
                        uint16_t upper_strides, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_5(const void* map, const void* base, const uint16_t (&sizes)[2], const uint32_t (&strides)[2],
                        uint16_t upper_strides, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_6(const void* map, const void* base, const uint16_t (&sizes)[2], const uint32_t (&strides)[1],
                        uint16_t upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_7(const void* map, const void* base, const uint16_t (&sizes)[4], const uint32_t (&strides)[2],
                        uint16_t upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_8(const void* map, const void* base, const uint16_t (&sizes)[3], const uint32_t (&strides)[3],
                        uint16_t upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_9(const void* map, const void* base, const uint16_t (&sizes)[3], const uint32_t (&strides)[2],
                        uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_10(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[3],
                         uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_11(const void* map, const void* base, const uint16_t (&sizes)[4], const uint32_t (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_12(const void* map, const void* base, const uint16_t (&sizes)[4], const uint32_t (&strides)[3],
                         uint16_t upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_13(const void* map, const void* base, const uint16_t (&sizes)[6], const uint32_t (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_14(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[5],
                         uint16_t upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}

TEST_PROBE void probe_15(const void* map, const void* base, const uint16_t (&sizes)[5], const uint32_t (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[6], const void* src)
{
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_add, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_min, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_max, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_inc, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_dec, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_and_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_or_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
  // expected-error@+1 {{rejected call to cp_reduce_async_bulk_tensor_override}}
  ptx::cp_reduce_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, ptx::op_xor_op, map, base, sizes,
                                            strides, upper_strides, coords, src);
}
