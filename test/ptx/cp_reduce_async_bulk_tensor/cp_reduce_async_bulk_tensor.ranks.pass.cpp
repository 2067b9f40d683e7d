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

#include "gpu/async.h"
#include "test_macros.h"

using namespace cuda::ptx;
using test::model::Operation;

template <unsigned Rank, class Op>
TEST_DEVICE test::TransferForm reduction(Op, Operation operation)
{
  auto form = TRANSFER(shared_to_global,
                       cp_reduce_async_bulk_tensor(space_global, space_shared, Op{}, t.map, t.corner<Rank>(), t.from));
  form.operation = operation;
  form.operand_type = test::type_name<Op>();
  return form;
}

template <unsigned Rank>
TEST_DEVICE void check_rank()
{
  test::check_rank(Rank, reduction<Rank>(op_add, Operation::add));
  test::check_rank(Rank, reduction<Rank>(op_min, Operation::min));
  test::check_rank(Rank, reduction<Rank>(op_max, Operation::max));
  test::check_rank(Rank, reduction<Rank>(op_inc, Operation::inc));
  test::check_rank(Rank, reduction<Rank>(op_dec, Operation::dec));
  test::check_rank(Rank, reduction<Rank>(op_and_op, Operation::bit_and));
  test::check_rank(Rank, reduction<Rank>(op_or_op, Operation::bit_or));
  test::check_rank(Rank, reduction<Rank>(op_xor_op, Operation::bit_xor));
}

TEST_DEVICE TEST_NOINLINE void check_type(uint32_t map_index, test::model::ElementType type)
{
  test::TransferForm forms[] = {reduction<2>(op_add, Operation::add), reduction<2>(op_min, Operation::min),
                                reduction<2>(op_max, Operation::max)};
  for (test::TransferForm& form : forms)
  {
    form.type = type;
    // The ISA has no addition of s64.
    if (form.operation != Operation::add || !type.is_signed || type.bytes != 8)
      test::check_tensor_transfer(form, map_index, test::usual_tensor(2, type.bytes));
  }
}

int main(int, char**)
{
  check_rank<1>();
  check_rank<2>();
  check_rank<3>();
  check_rank<4>();
  check_rank<5>();

  check_type(5, test::model::signed_type(4));
  check_type(6, test::model::unsigned_type(8));
  check_type(7, test::model::signed_type(8));
  check_type(8, test::model::float_type(2));
  check_type(9, test::model::bfloat_type());
  return 0;
}
