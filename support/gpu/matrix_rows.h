// Shared memory for ldmatrix and stmatrix: 32 rows in a scrambled order, with a guard row beside each. For one warp.
#ifndef CCCL_CONFORM_GPU_MATRIX_ROWS_H
#define CCCL_CONFORM_GPU_MATRIX_ROWS_H

#include "../models/matrix.h"
#include "../test_macros.h"

namespace test
{
class MatrixRows
{
public:
  // Writes the first `matrices` matrices, and guard values everywhere else.
  TEST_DEVICE TEST_NOINLINE static void fill(uint32_t matrices)
  {
    __syncwarp();
#pragma unroll 1
    for (uint32_t column = 0; column != 2 * model::matrix_side; ++column)
      own_row()[column] = content(matrices, column);
    __syncwarp();
  }

  // The memory must be as fill(matrices) would leave it.
  TEST_DEVICE TEST_NOINLINE static void check(const char* name, uint32_t matrices)
  {
    __syncwarp();
#pragma unroll 1
    for (uint32_t column = 0; column != 2 * model::matrix_side; ++column)
      CHECK_EQ(own_row()[column], content(matrices, column), "row ", threadIdx.x, ", column ", column, " after ", name,
               " of ", matrices, " matrices");
  }

  // The row whose address this lane supplies.
  template <class T = uint16_t>
  TEST_DEVICE static T* own_row()
  {
    return reinterpret_cast<T*>(slot(((threadIdx.x * 13) + 5) % rows));
  }

  // What this lane's register holds of a matrix.
  TEST_DEVICE static uint32_t fragment(uint32_t matrix, bool transposed)
  {
    const uint32_t low = value(model::matrix_element(threadIdx.x, matrix, 0, transposed));
    const uint32_t high = value(model::matrix_element(threadIdx.x, matrix, 1, transposed));
    return low | (high << 16);
  }

private:
  static constexpr uint32_t rows = 32;
  static constexpr uint16_t guard = 0;

  TEST_DEVICE static uint16_t* slot(uint32_t index)
  {
    __shared__ uint4 slots[rows][2];
    return reinterpret_cast<uint16_t*>(slots[index]);
  }

  // All different, and never the guard value.
  TEST_DEVICE static uint16_t value(model::Element element)
  {
    return static_cast<uint16_t>(((element.row * model::matrix_side) + element.column + 1) * 40503);
  }

  TEST_DEVICE static uint16_t content(uint32_t matrices, uint32_t column)
  {
    const bool in_matrix = threadIdx.x < matrices * model::matrix_side && column < model::matrix_side;
    return in_matrix ? value({threadIdx.x, column}) : guard;
  }
};
} // namespace test

#endif
