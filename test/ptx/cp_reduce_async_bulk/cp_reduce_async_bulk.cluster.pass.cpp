// [ptx.cp_reduce_async_bulk] [ptx.values] Each operation and type reduces into another block's shared memory.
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
  CHECK_BULK_REDUCTION(shared_to_cluster, T, bit_and,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_and_op, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, T, bit_or,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_or_op, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, T, bit_xor,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_xor_op, to, from, t.bytes, t.barrier));
}

template <class T>
TEST_DEVICE void check_arithmetic()
{
  CHECK_BULK_REDUCTION(shared_to_cluster, T, add,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_add, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, T, min,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_min, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, T, max,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_max, to, from, t.bytes, t.barrier));
}

int main(int, char**)
{
  check_bitwise<uint32_t>();
  check_bitwise<float>();
  check_arithmetic<uint32_t>();
  check_arithmetic<int32_t>();
  CHECK_BULK_REDUCTION(shared_to_cluster, uint32_t, inc,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_inc, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, uint32_t, dec,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_dec, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, uint64_t, add,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_add, to, from, t.bytes, t.barrier));
  CHECK_BULK_REDUCTION(shared_to_cluster, int64_t, add,
                       cp_reduce_async_bulk(space_cluster, space_shared, op_add, to, from, t.bytes, t.barrier));
  return 0;
}
