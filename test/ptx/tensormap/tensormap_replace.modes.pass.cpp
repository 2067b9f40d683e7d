// [ptx.tensormap] [ptx.values] A map with a new element type, swizzle, fill or interleave acts as the number says.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90a, sm_100a
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// TENSOR_MAP: type=f32 offset=256 dims=48,12 box=16,8 strides=384
// TENSOR_MAP: type=f32 offset=256 dims=48,12 box=8,8 strides=384
// TENSOR_MAP: type=f32 offset=256 dims=48,12 box=32,8 strides=384
// TENSOR_MAP: type=f32 offset=256 dims=48,12 box=32,8 strides=384 swizzle=3
// TENSOR_MAP: type=f32 offset=256 dims=48,12 box=16,8 strides=384 fill=1
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;
using test::check_like_instruction;
using test::check_replacement;
using test::model::Tensor;

TEST_DEVICE TEST_NOINLINE Tensor rows(uint32_t element_bytes, uint32_t box_width, uint32_t swizzle = 0)
{
  Tensor tensor = {element_bytes, 2, 256, {48, 12}, {box_width, 8}, {384}};
  tensor.swizzle = swizzle;
  return tensor;
}

int main(int, char**)
{
  // u8, f16 and f64; then s32 and tf32, whose difference from f32 the model does not have.
  check_replacement(REPLACEMENT(tensormap_replace_elemtype, n32_t<0>{}), 0, rows(1, 16));
  check_replacement(REPLACEMENT(tensormap_replace_elemtype, n32_t<6>{}), 0, rows(2, 16));
  check_replacement(REPLACEMENT(tensormap_replace_elemtype, n32_t<9>{}), 0, rows(8, 16));
  check_like_instruction(REPLACEMENT(tensormap_replace_elemtype, n32_t<3>{}), 0, RAW_REPLACEMENT("elemtype", "3"));
  check_like_instruction(REPLACEMENT(tensormap_replace_elemtype, n32_t<11>{}), 0, RAW_REPLACEMENT("elemtype", "11"));

  check_replacement(REPLACEMENT(tensormap_replace_swizzle_mode, n32_t<1>{}), 1, rows(4, 8, 1));
  check_replacement(REPLACEMENT(tensormap_replace_swizzle_mode, n32_t<2>{}), 0, rows(4, 16, 2));
  check_replacement(REPLACEMENT(tensormap_replace_swizzle_mode, n32_t<3>{}), 2, rows(4, 32, 3));
  check_replacement(REPLACEMENT(tensormap_replace_swizzle_mode, n32_t<0>{}), 3, rows(4, 32, 0));

  Tensor filled = rows(4, 16);
  filled.fills_with_nan = true;
  check_replacement(REPLACEMENT(tensormap_replace_fill_mode, n32_t<1>{}), 0, filled);
  check_replacement(REPLACEMENT(tensormap_replace_fill_mode, n32_t<0>{}), 4, rows(4, 16));

  check_like_instruction(REPLACEMENT(tensormap_replace_interleave_layout, n32_t<0>{}), 3,
                         RAW_REPLACEMENT("interleave_layout", "0"));
  check_like_instruction(REPLACEMENT(tensormap_replace_interleave_layout, n32_t<1>{}), 0,
                         RAW_REPLACEMENT("interleave_layout", "1"));
  check_like_instruction(REPLACEMENT(tensormap_replace_interleave_layout, n32_t<2>{}), 0,
                         RAW_REPLACEMENT("interleave_layout", "2"));
  return 0;
}
