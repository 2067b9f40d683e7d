// [ptx.cp_reduce_async_bulk_tensor] [ptx.values] Each operation reduces the tile at its corner, in the type of the map.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// TENSOR_MAP: type=u32 offset=256 dims=12 box=8
// TENSOR_MAP: type=u32 offset=256 dims=12,3 box=8,2
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4 box=8,2,3
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4,3 box=8,2,3,2
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4,3,4 box=8,2,3,2,2
// TENSOR_MAP: type=s32 offset=256 dims=12,3 box=8,2
// TENSOR_MAP: type=u64 offset=256 dims=6,3 box=4,2
// TENSOR_MAP: type=s64 offset=256 dims=6,3 box=4,2
// TENSOR_MAP: type=f16 offset=256 dims=24,3 box=16,2
// TENSOR_MAP: type=bf16 offset=256 dims=24,3 box=16,2
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;
using test::model::Operation;

template <unsigned Rank, class Op>
TEST_DEVICE void reduce_tile(Op op, const test::Transfer& t)
{
  cp_reduce_async_bulk_tensor(space_global, space_shared, op, t.map, t.corner<Rank>(), t.from);
}

template <unsigned Rank>
TEST_DEVICE void check_rank()
{
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_add, t)), Operation::add);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_min, t)), Operation::min);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_max, t)), Operation::max);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_inc, t)), Operation::inc);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_dec, t)), Operation::dec);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_and_op, t)), Operation::bit_and);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_or_op, t)), Operation::bit_or);
  test::check_rank(Rank, TRANSFER(shared_to_global, reduce_tile<Rank>(op_xor_op, t)), Operation::bit_xor);
}

TEST_DEVICE TEST_NOINLINE void check_type(uint32_t map_index, test::model::ElementType type, test::Text name)
{
  const auto check = [&](test::TransferForm form, Operation operation)
  {
    form.operation = operation;
    form.type = type;
    form.operand_type = name;
    test::check_tensor_transfer(form, map_index, test::usual_tensor(2, type.bytes));
  };
  check(TRANSFER(shared_to_global, reduce_tile<2>(op_min, t)), Operation::min);
  check(TRANSFER(shared_to_global, reduce_tile<2>(op_max, t)), Operation::max);
  // The ISA has no addition of s64.
  if (!type.is_signed || type.bytes != 8)
    check(TRANSFER(shared_to_global, reduce_tile<2>(op_add, t)), Operation::add);
}

template <class T>
TEST_DEVICE void check_type(uint32_t map_index)
{
  check_type(map_index, test::element_type_of<T>(), test::type_name<T>());
}

int main(int, char**)
{
  check_rank<1>();
  check_rank<2>();
  check_rank<3>();
  check_rank<4>();
  check_rank<5>();

  check_type<int32_t>(5);
  check_type<uint64_t>(6);
  check_type<int64_t>(7);
  check_type<__half>(8);
  check_type<__nv_bfloat16>(9);
  return 0;
}
