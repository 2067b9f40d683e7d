// [ptx.cp_async_bulk_tensor] [ptx.values] A multicast copy, plain or of a tile, reaches just the blocks in its mask.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90a, sm_100a
// LAUNCH: grid=8 cluster=8 block=128 shared=25600 scratch=8448
// TENSOR_MAP: type=u32 offset=256 dims=12 box=8
// TENSOR_MAP: type=u32 offset=256 dims=12,3 box=8,2
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4 box=8,2,3
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4,3 box=8,2,3,2
// TENSOR_MAP: type=u32 offset=256 dims=12,3,4,3,4 box=8,2,3,2,2
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <unsigned Rank>
TEST_DEVICE void check_rank()
{
  test::check_rank(Rank, TRANSFER(multicast, cp_async_bulk_tensor(space_cluster, space_global, t.to, t.map,
                                                                  t.corner<Rank>(), t.barrier, t.blocks)));
}

int main(int, char**)
{
  test::check_transfer(
      TRANSFER(multicast, cp_async_bulk(space_cluster, space_global, t.to, t.from, t.bytes, t.barrier, t.blocks)));
  check_rank<1>();
  check_rank<2>();
  check_rank<3>();
  check_rank<4>();
  check_rank<5>();
  return 0;
}
