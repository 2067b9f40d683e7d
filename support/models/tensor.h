// Where the PTX ISA says the elements of a tile lie, in a tiled tensor without interleaving and in shared memory.
#ifndef CCCL_CONFORM_MODELS_TENSOR_H
#define CCCL_CONFORM_MODELS_TENSOR_H

#include "../harness/platform.h"

namespace test::model
{
constexpr uint32_t max_rank = 5;

// The fields of a tensor map. Dimensions go from the innermost outwards.
struct Tensor
{
  uint32_t element_bytes = 0;
  uint32_t rank = 0;
  uint32_t offset = 0; // of the first element, in bytes
  uint32_t dims[max_rank] = {};
  uint32_t box[max_rank] = {};
  uint32_t strides[max_rank - 1] = {}; // in bytes, from the second dimension on
  uint32_t element_strides[max_rank] = {1, 1, 1, 1, 1};
  uint32_t swizzle = 0; // 1, 2 or 3: within 32, 64 or 128 bytes
  bool fills_with_nan = false;

  // The innermost dimension has no element stride.
  TEST_FUNC constexpr uint32_t step(uint32_t dimension) const
  {
    return dimension == 0 ? 1 : element_strides[dimension];
  }

  TEST_FUNC constexpr uint32_t tile_extent(uint32_t dimension) const
  {
    return (box[dimension] + step(dimension) - 1) / step(dimension);
  }

  TEST_FUNC constexpr uint32_t tile_elements() const
  {
    uint32_t count = 1;
    for (uint32_t dimension = 0; dimension != rank; ++dimension)
      count *= tile_extent(dimension);
    return count;
  }
};

// Offsets in bytes. An element that is not inside the tensor is filled by a load and skipped by a store.
struct TileElement
{
  uint32_t in_tile;
  uint32_t in_tensor;
  bool inside;
};

// Swizzling permutes the 16-byte pieces of each 128-byte line by the number of the line.
TEST_FUNC constexpr uint32_t swizzled(uint32_t offset, uint32_t swizzle)
{
  return offset ^ (16 * (offset / 128 % (1U << swizzle)));
}

// The `index`th element of the tile whose first element has the coordinates `corner`.
TEST_FUNC constexpr TileElement locate(const Tensor& tensor, const int32_t* corner, uint32_t index)
{
  TileElement element = {swizzled(index * tensor.element_bytes, tensor.swizzle), tensor.offset, true};
  for (uint32_t dimension = 0; dimension != tensor.rank; ++dimension)
  {
    const uint32_t extent = tensor.tile_extent(dimension);
    // A negative coordinate wraps round, and so lies outside too.
    const uint32_t coordinate = static_cast<uint32_t>(corner[dimension]) + index % extent * tensor.step(dimension);
    element.inside = element.inside && coordinate < tensor.dims[dimension];
    element.in_tensor += coordinate * (dimension == 0 ? tensor.element_bytes : tensor.strides[dimension - 1]);
    index /= extent;
  }
  return element;
}
} // namespace test::model

#endif
