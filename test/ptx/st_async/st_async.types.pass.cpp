// [ptx.st_async] [ptx.values] st_async moves one, two or four values to another block, and counts their bytes.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <class T>
TEST_DEVICE void check_shapes()
{
  using Two = T[2];
  using Four = T[4];
  CHECK_REMOTE_WRITES(T, T, copy, st_async(to, value, t.barrier));
  CHECK_REMOTE_WRITES(T, Two, copy, st_async(to, value, t.barrier));
  if constexpr (sizeof(T) == 4)
    CHECK_REMOTE_WRITES(T, Four, copy, st_async(to, value, t.barrier));
}

int main(int, char**)
{
  check_shapes<int32_t>();
  check_shapes<float>();
  check_shapes<test::Halves<int16_t>>();
  check_shapes<long>();
  check_shapes<long long>();
  check_shapes<double>();
  check_shapes<const int*>();
  return 0;
}
