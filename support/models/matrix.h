// How ldmatrix and stmatrix spread an 8 by 8 matrix of 16-bit elements over the registers of a warp.
#ifndef CCCL_CONFORM_MODELS_MATRIX_H
#define CCCL_CONFORM_MODELS_MATRIX_H

#include "../harness/platform.h"

namespace test::model
{
constexpr uint32_t matrix_side = 8;

struct Element
{
  uint32_t row; // the rows of all matrices are numbered on, and lane n supplies the address of row n
  uint32_t column;
};

// The element in the low (0) or high (1) half of the register that a lane has for one matrix.
TEST_FUNC constexpr Element matrix_element(uint32_t lane, uint32_t matrix, uint32_t half, bool transposed)
{
  const uint32_t group = lane / 4;
  const uint32_t place = (2 * (lane % 4)) + half;
  return {(matrix_side * matrix) + (transposed ? place : group), transposed ? group : place};
}
} // namespace test::model

#endif
