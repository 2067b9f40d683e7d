// [ptx.st_async] [ptx.values] st_async takes its values from wherever their type allows them to be.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448

#include <cuda/ptx>

#include "gpu/async.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <class T>
TEST_DEVICE void check_shapes()
{
  using Two = T[2];
  using Four = T[4];
  CHECK_REMOTE_WRITES(T, T, copy, st_async(to, test::least_aligned(value), t.barrier));
  CHECK_REMOTE_WRITES(T, Two, copy, st_async(to, test::least_aligned(value), t.barrier));
  if constexpr (sizeof(T) == 4)
    CHECK_REMOTE_WRITES(T, Four, copy, st_async(to, test::least_aligned(value), t.barrier));
}

int main(int, char**)
{
  check_shapes<test::Unaligned<4>>();
  check_shapes<test::Unaligned<8>>();
  return 0;
}
