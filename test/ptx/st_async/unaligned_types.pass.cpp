// [ptx.st_async] [ptx.values] st_async reads a class whose type is only aligned to one byte from any address.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug
// A misaligned access in a cluster of several blocks is suspected of hanging an H100.
// EMULATOR_ONLY:

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <class T>
TEST_DEVICE void check_shapes()
{
  using Two = T[2];
  using Four = T[4];
  CHECK_REMOTE_WRITES(T, T, copy, st_async(to, test::AtOddAddress<T>(value).get(), t.barrier));
  CHECK_REMOTE_WRITES(T, Two, copy, st_async(to, test::AtOddAddress<Two>(value).get(), t.barrier));
  if constexpr (sizeof(T) == 4)
    CHECK_REMOTE_WRITES(T, Four, copy, st_async(to, test::AtOddAddress<Four>(value).get(), t.barrier));
}

int main(int, char**)
{
  check_shapes<test::Unaligned<4>>();
  check_shapes<test::Unaligned<8>>();
  return 0;
}
