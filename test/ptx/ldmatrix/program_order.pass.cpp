// [ptx.ldmatrix] [ptx.effects] [ptx.values] [ptx.unlisted] ldmatrix reads when it is called, even if few lanes use the result later.
// REQUIRES: cccl-3.4.3
// TARGETS: sm_75+
// LAUNCH: block=32
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using test::MatrixRows;

int main(int, char**)
{
  const uint16_t* const row = MatrixRows::own_row();
  uint32_t before[1] = {};
  uint32_t during[1] = {};
  MatrixRows::fill(0);
  cuda::ptx::ldmatrix_m8n8(cuda::ptx::space_shared, before, row);
  MatrixRows::fill(1);
  cuda::ptx::ldmatrix_m8n8(cuda::ptx::space_shared, during, row);
  MatrixRows::fill(0);
  if (threadIdx.x % 2 == 0)
    CHECK_EQ(before[0], 0, "before the matrix was written");
  else
    CHECK_EQ(during[0], MatrixRows::fragment(0, false), "while the matrix was there");
  return 0;
}
