// [ptx.ld] [ptx.values] ld moves the bits of integers, enumerations, floats, pointers, vectors and classes.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+
// LAUNCH: block=32 launches=2 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using Pointer = const int*;

int main(int, char**)
{
  if (!test::cells_ready())
    return 0;

  CHECK_LOAD(int8_t, cuda::ptx::ld);
  CHECK_LOAD(char, cuda::ptx::ld);
  CHECK_LOAD(test::Enum<int8_t>, cuda::ptx::ld);
  CHECK_LOAD(test::Unaligned<1>, cuda::ptx::ld);
  CHECK_LOAD(int16_t, cuda::ptx::ld);
  CHECK_LOAD(test::Enum<uint16_t>, cuda::ptx::ld);
  CHECK_LOAD(test::Halves<int8_t>, cuda::ptx::ld);
  CHECK_LOAD(int32_t, cuda::ptx::ld);
  CHECK_LOAD(float, cuda::ptx::ld);
  CHECK_LOAD(test::Enum<int32_t>, cuda::ptx::ld);
  CHECK_LOAD(test::Halves<int16_t>, cuda::ptx::ld);
  CHECK_LOAD(long, cuda::ptx::ld);
  CHECK_LOAD(long long, cuda::ptx::ld);
  CHECK_LOAD(double, cuda::ptx::ld);
  CHECK_LOAD(Pointer, cuda::ptx::ld);
  CHECK_LOAD(float2, cuda::ptx::ld);
  CHECK_LOAD(float4, cuda::ptx::ld);
  CHECK_LOAD(double2, cuda::ptx::ld);
  CHECK_LOAD(test::Halves<int64_t>, cuda::ptx::ld);
#if TEST_HAS_INT128
  CHECK_LOAD(__int128_t, cuda::ptx::ld);
#endif
  return 0;
}
