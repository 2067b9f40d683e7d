// Trials of tensor copies and reductions, through tensor maps that the driver has encoded. The launch is as for
// transfers.h.
#ifndef CCCL_CONFORM_GPU_ASYNC_TENSORS_H
#define CCCL_CONFORM_GPU_ASYNC_TENSORS_H

#include "transfers.h"

namespace test
{
// `TENSOR_MAP: offset=256 dims=D,3,4,3,4 box=B,2,3,2,2`, cut down to `rank` dimensions, where D elements are 48 bytes
// and B elements are 32.
TEST_DEVICE TEST_NOINLINE inline model::Tensor usual_tensor(uint32_t rank, uint32_t element_bytes = 4)
{
  return {element_bytes,
          rank,
          256,
          {48 / element_bytes, 3, 4, 3, 4},
          {32 / element_bytes, 2, 3, 2, 2},
          {48, 48 * 3, 48 * 3 * 4, 48 * 3 * 4 * 3}};
}

// Two corners whose coordinates differ from each other, one whose tile hangs over the far end of every dimension, and
// for loads, which alone allow it, one that starts before the near end. The innermost coordinate has to be at a
// multiple of 16 bytes.
TEST_DEVICE TEST_NOINLINE inline Trial tile_trial(const model::Tensor& tensor, const void* map, bool loads,
                                                  uint32_t index)
{
  const uint32_t inner_corners[2][model::max_rank] = {{1, 1, 2, 0, 3}, {0, 2, 1, 1, 0}};
  Trial trial;
  trial.tensor = tensor;
  trial.map = map;
#pragma unroll 1
  for (uint32_t dimension = 0; dimension != tensor.rank; ++dimension)
  {
    const uint32_t unit = dimension == 0 ? 16 / tensor.element_bytes : 1;
    const uint32_t units = tensor.dims[dimension] / unit;
    const int32_t position = index < 2    ? static_cast<int32_t>(inner_corners[index][dimension] % units)
                             : index == 2 ? static_cast<int32_t>(units - 1)
                                          : -static_cast<int32_t>(loads);
    trial.corner[dimension] = position * static_cast<int32_t>(unit);
  }
  return trial;
}

// `tensor` describes the test's TENSOR_MAP line of that number.
TEST_DEVICE TEST_NOINLINE inline void check_tensor_transfer(TransferForm form, uint32_t map_index,
                                                            const model::Tensor& tensor)
{
  if (threadIdx.x == 0)
    raw::acquire_tensor_map(tensor_map(map_index));
#pragma unroll 1
  for (uint32_t index = 0; index != trials_per_form; ++index)
  {
    Trial trial = tile_trial(tensor, tensor_map(map_index), form.loads(), index);
    place(trial, form.route, index);
    run_trial(form, trial);
  }
}

// For tests whose first five maps are the usual u32 tensors of rank 1 to 5.
TEST_DEVICE TEST_NOINLINE inline void check_rank(uint32_t rank, TransferForm form,
                                                 model::Operation operation = model::Operation::copy)
{
  form.operation = operation;
  form.type = model::unsigned_type(4);
  check_tensor_transfer(form, rank - 1, usual_tensor(rank));
}

TEST_DEVICE TEST_NOINLINE inline void load_tile(const Transfer& transfer)
{
  raw::load_tile(transfer.to, transfer.map, transfer.rank, transfer.coordinates, transfer.barrier);
}
} // namespace test

#endif
