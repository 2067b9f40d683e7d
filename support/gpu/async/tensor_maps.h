// Checks wrappers that edit or publish a tensor map, by loading tiles through the result with our own PTX.
// The launch is as for transfers.h.
#ifndef CCCL_CONFORM_GPU_ASYNC_TENSOR_MAPS_H
#define CCCL_CONFORM_GPU_ASYNC_TENSOR_MAPS_H

#include "tensors.h"

namespace test
{
// The thread that issues the loads of check_loads.
TEST_DEVICE inline bool uses_map()
{
  return Trial().issues() && threadIdx.x == 0;
}

TEST_DEVICE inline const TensorMap& encoded_map(uint32_t index)
{
  return *static_cast<const TensorMap*>(tensor_map(index));
}

// One place serves for map after map, so a load that is not ordered after the update finds the last one in its cache.
TEST_DEVICE inline TensorMap& working_map()
{
  return scratch<GlobalBuffers>()->maps[0];
}

// The working map must describe `tensor`, and have been acquired.
TEST_DEVICE TEST_NOINLINE inline void check_loads(const char* text, const model::Tensor& tensor)
{
  TransferForm form = {text, Route::global_to_shared, load_tile};
  form.type = (tensor.fills_with_nan ? model::float_type : model::unsigned_type)(tensor.element_bytes);
#pragma unroll 1
  for (uint32_t index = 0; index != trials_per_form; ++index)
    run_trial(form, tile_trial(tensor, &working_map(), true, index));
}

// `publish` is called by a whole warp, and makes `to`, in global memory, an acquired copy of `from`, in shared memory.
// For tests whose first two maps are the usual u32 tensor of rank 2, at offsets 256 and 512.
TEST_DEVICE TEST_NOINLINE inline void check_publication(const char* text,
                                                        void (*publish)(TensorMap* to, const TensorMap* from))
{
  TensorMap& staged = shared_memory<SharedBuffers>().map;
#pragma unroll 1
  for (uint32_t index = 0; index != 2; ++index)
  {
    if (uses_map())
      staged = encoded_map(index);
    __syncthreads();
    if (Trial().issues() && threadIdx.x < 32)
      publish(&working_map(), &staged);
    model::Tensor tensor = usual_tensor(2);
    tensor.offset = 256 * (index + 1);
    check_loads(text, tensor);
  }
}

// The same edit of a map in global and in shared memory.
struct Replacement
{
  const char* text;
  void (*in_global)(void* map);
  void (*in_shared)(void* map);

  // Leaves the result in the working map.
  TEST_DEVICE TEST_NOINLINE void apply(uint32_t map_index, bool globally) const
  {
    TensorMap& map = globally ? working_map() : shared_memory<SharedBuffers>().map;
    map = encoded_map(map_index);
    (globally ? in_global : in_shared)(&map);
    working_map() = map;
  }
};

// The edit turns the map of that TENSOR_MAP line into one for `result`.
TEST_DEVICE TEST_NOINLINE inline void check_replacement(Replacement replacement, uint32_t map_index,
                                                        const model::Tensor& result)
{
#pragma unroll 1
  for (uint32_t globally = 0; globally != 2; ++globally)
  {
    if (uses_map())
    {
      replacement.apply(map_index, globally != 0);
      raw::release_tensor_maps();
      raw::acquire_tensor_map(&working_map());
    }
    check_loads(replacement.text, result);
  }
}

// For values whose effect on a load the ISA leaves open, or that have none: the map is as the instruction leaves it.
TEST_DEVICE TEST_NOINLINE inline void check_like_instruction(Replacement replacement, uint32_t map_index,
                                                             void (*instruction)(uint64_t global_address))
{
  if (!uses_map())
    return;
  TensorMap& expected = scratch<GlobalBuffers>()->maps[1];
  expected = encoded_map(map_index);
  instruction(raw::global_address(&expected));
#pragma unroll 1
  for (uint32_t globally = 0; globally != 2; ++globally)
  {
    replacement.apply(map_index, globally != 0);
#pragma unroll 1
    for (uint32_t word = 0; word != sizeof(TensorMap) / 8; ++word)
      CHECK_EQ(working_map().words[word], expected.words[word], replacement.text, " in ",
               globally != 0 ? "global" : "shared", " memory: word ", word, " of map ", map_index);
  }
}
} // namespace test

// A Replacement that calls `wrapper(space, map, arguments...)`.
#define REPLACEMENT(wrapper, ...)                                                                                      \
  (::test::Replacement{#wrapper "(space, map, " #__VA_ARGS__ ")",                                                      \
                       [](void* map) { wrapper(::cuda::ptx::space_global, map, __VA_ARGS__); },                        \
                       [](void* map) { wrapper(::cuda::ptx::space_shared, map, __VA_ARGS__); }})

// The same edit by our own tensormap.replace, for check_like_instruction. `values` are the operands after the address.
#define RAW_REPLACEMENT(field, values)                                                                                 \
  [](uint64_t map)                                                                                                     \
  {                                                                                                                    \
    asm volatile("tensormap.replace.tile." field ".global.b1024.b32 [%0], " values ";" ::"l"(map) : "memory");         \
  }

#endif
