// [ptx.tensormap] [ptx.values] A map with a new address, rank, size or stride loads the tiles that it describes.
// REQUIRES: cccl-2.8, ptx-isa-8.5
// TARGETS: sm_90a, sm_100a
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4,3,2 box=8,2,3,2,2 strides=48,192,832,2560
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;
using test::check_replacement;
using test::model::Tensor;

// There is room between the rows, so that any one stride can grow without making elements overlap.
TEST_DEVICE TEST_NOINLINE Tensor original(uint32_t rank = 5)
{
  return {4, rank, 256, {12, 3, 4, 3, 2}, {8, 2, 3, 2, 2}, {48, 192, 832, 2560}};
}

template <int Dimension, uint32_t Box, uint32_t Size>
TEST_DEVICE void check_sizes()
{
  Tensor tensor = original();
  tensor.box[Dimension] = Box;
  check_replacement(REPLACEMENT(tensormap_replace_box_dim, n32_t<Dimension>{}, Box), 0, tensor);

  tensor = original();
  tensor.dims[Dimension] = Size;
  check_replacement(REPLACEMENT(tensormap_replace_global_dim, n32_t<Dimension>{}, Size), 0, tensor);
}

template <int Dimension, uint64_t Bytes>
TEST_DEVICE void check_strides()
{
  Tensor tensor = original();
  tensor.strides[Dimension - 1] = Bytes;
  check_replacement(REPLACEMENT(tensormap_replace_global_stride, n32_t<Dimension - 1>{}, Bytes), 0, tensor);

  tensor = original();
  tensor.element_strides[Dimension] = 2;
  check_replacement(REPLACEMENT(tensormap_replace_element_stride, n32_t<Dimension>{}, 2), 0, tensor);
  // The same instruction under its first name.
  if constexpr (Dimension == 2)
    check_replacement(REPLACEMENT(tensormap_replace_element_size, n32_t<Dimension>{}, 2), 0, tensor);
}

int main(int, char**)
{
  Tensor tensor = original();
  tensor.offset = 512;
  check_replacement(REPLACEMENT(tensormap_replace_global_address, test::scratch() + 512), 0, tensor);
  check_replacement(REPLACEMENT(tensormap_replace_global_address, test::raw::global_address(test::scratch() + 512)), 0,
                    tensor);

  // The operand counts from 0.
  check_replacement(REPLACEMENT(tensormap_replace_rank, test::opaque(2)), 0, original(3));
  check_replacement(REPLACEMENT(tensormap_replace_rank, 0U), 0, original(1));

  check_sizes<0, 4, 8>();
  check_sizes<1, 3, 2>();
  check_sizes<2, 2, 3>();
  check_sizes<3, 1, 2>();
  check_sizes<4, 3, 3>();

  check_strides<1, 64>();
  check_strides<2, 208>();
  check_strides<3, 848>();
  check_strides<4, 2576>();

  // A load ignores the innermost element stride.
  test::check_like_instruction(REPLACEMENT(tensormap_replace_element_stride, n32_t<0>{}, 3), 0,
                               RAW_REPLACEMENT("element_stride", "0, 3"));
  return 0;
}
