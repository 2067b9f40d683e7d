// [ptx.cp_reduce_async_bulk] [ptx.values] Each operation and type but __half reduces into global memory.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <class T>
TEST_DEVICE void check_bitwise()
{
  CHECK_BULK_REDUCTION(shared_to_global, T, bit_and,
                       cp_reduce_async_bulk(space_global, space_shared, op_and_op, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, T, bit_or,
                       cp_reduce_async_bulk(space_global, space_shared, op_or_op, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, T, bit_xor,
                       cp_reduce_async_bulk(space_global, space_shared, op_xor_op, to, from, t.bytes));
}

template <class T>
TEST_DEVICE void check_arithmetic()
{
  CHECK_BULK_REDUCTION(shared_to_global, T, add,
                       cp_reduce_async_bulk(space_global, space_shared, op_add, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, T, min,
                       cp_reduce_async_bulk(space_global, space_shared, op_min, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, T, max,
                       cp_reduce_async_bulk(space_global, space_shared, op_max, to, from, t.bytes));
}

int main(int, char**)
{
  check_bitwise<uint32_t>();
  check_bitwise<long>();
  check_bitwise<long long>();
  check_bitwise<double>();
  check_arithmetic<uint32_t>();
  check_arithmetic<int32_t>();
  check_arithmetic<uint64_t>();
  check_arithmetic<int64_t>();
  check_arithmetic<__nv_bfloat16>();
  CHECK_BULK_REDUCTION(shared_to_global, uint32_t, inc,
                       cp_reduce_async_bulk(space_global, space_shared, op_inc, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, uint32_t, dec,
                       cp_reduce_async_bulk(space_global, space_shared, op_dec, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, float, add,
                       cp_reduce_async_bulk(space_global, space_shared, op_add, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, double, add,
                       cp_reduce_async_bulk(space_global, space_shared, op_add, to, from, t.bytes));
  return 0;
}
