// [ptx.st] [ptx.values] st moves the bits of integers, enumerations, floats, pointers, vectors and classes.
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

  CHECK_STORE(int8_t, cuda::ptx::st);
  CHECK_STORE(char, cuda::ptx::st);
  CHECK_STORE(test::Enum<int8_t>, cuda::ptx::st);
  CHECK_STORE(test::Unaligned<1>, cuda::ptx::st);
  CHECK_STORE(int16_t, cuda::ptx::st);
  CHECK_STORE(test::Enum<uint16_t>, cuda::ptx::st);
  CHECK_STORE(test::Halves<int8_t>, cuda::ptx::st);
  CHECK_STORE(int32_t, cuda::ptx::st);
  CHECK_STORE(float, cuda::ptx::st);
  CHECK_STORE(test::Enum<int32_t>, cuda::ptx::st);
  CHECK_STORE(test::Halves<int16_t>, cuda::ptx::st);
  CHECK_STORE(long, cuda::ptx::st);
  CHECK_STORE(long long, cuda::ptx::st);
  CHECK_STORE(double, cuda::ptx::st);
  CHECK_STORE(Pointer, cuda::ptx::st);
  CHECK_STORE(float2, cuda::ptx::st);
  CHECK_STORE(float4, cuda::ptx::st);
  CHECK_STORE(double2, cuda::ptx::st);
  CHECK_STORE(test::Halves<int64_t>, cuda::ptx::st);
#if TEST_HAS_INT128
  CHECK_STORE(__int128_t, cuda::ptx::st);
#endif
  return 0;
}
