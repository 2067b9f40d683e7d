// [ptx.stmatrix] [ptx.values] [ptx.unlisted] One, two or four matrices reach their rows, plain or transposed, and nothing else changes.
// REQUIRES: cccl-3.4.3, ptx-isa-7.8
// TARGETS: sm_90+
// LAUNCH: block=32
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using test::MatrixRows;

template <class T, uint32_t Matrices>
TEST_DEVICE void check_stmatrix()
{
  uint32_t plain[Matrices];
  uint32_t transposed[Matrices];
  for (uint32_t matrix = 0; matrix != Matrices; ++matrix)
  {
    plain[matrix] = MatrixRows::fragment(matrix, false);
    transposed[matrix] = MatrixRows::fragment(matrix, true);
  }

  MatrixRows::fill(0);
  cuda::ptx::stmatrix_m8n8(MatrixRows::own_row<T>(), plain);
  MatrixRows::check("stmatrix_m8n8", Matrices);

  MatrixRows::fill(0);
  cuda::ptx::stmatrix_m8n8_trans(MatrixRows::own_row<T>(), transposed);
  MatrixRows::check("stmatrix_m8n8_trans", Matrices);
}

int main(int, char**)
{
  check_stmatrix<uint16_t, 1>();
  check_stmatrix<uint16_t, 2>();
  check_stmatrix<uint16_t, 4>();
  check_stmatrix<test::Halves<int8_t>, 4>();
  return 0;
}
