// [ptx.ldmatrix] [ptx.values] [ptx.unlisted] Each lane gets its elements of one, two or four matrices, plain or transposed.
// REQUIRES: cccl-3.4.3
// TARGETS: sm_75+
// LAUNCH: block=32
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using test::MatrixRows;

template <class T, uint32_t Matrices>
TEST_DEVICE void check_ldmatrix()
{
  uint32_t plain[Matrices] = {};
  uint32_t transposed[Matrices] = {};
  MatrixRows::fill(Matrices);
  cuda::ptx::ldmatrix_m8n8(cuda::ptx::space_shared, plain, MatrixRows::own_row<const T>());
  cuda::ptx::ldmatrix_m8n8_trans(cuda::ptx::space_shared, transposed, MatrixRows::own_row<const T>());
#pragma unroll 1
  for (uint32_t matrix = 0; matrix != Matrices; ++matrix)
  {
    CHECK_EQ(plain[matrix], MatrixRows::fragment(matrix, false), "matrix ", matrix, " of ", Matrices);
    CHECK_EQ(transposed[matrix], MatrixRows::fragment(matrix, true), "matrix ", matrix, " of ", Matrices);
  }
}

int main(int, char**)
{
  check_ldmatrix<uint16_t, 1>();
  check_ldmatrix<uint16_t, 2>();
  check_ldmatrix<uint16_t, 4>();
  check_ldmatrix<test::Halves<int8_t>, 4>();
  return 0;
}
