// [ptx.cp_async_bulk_tensor] [ptx.values] cp_async_bulk_tensor moves the tile at its corner, and fills or skips the rest.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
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
  test::check_rank(Rank, TRANSFER(global_to_shared, cp_async_bulk_tensor(space_shared, space_global, t.to, t.map,
                                                                         t.corner<Rank>(), t.barrier)));
  test::check_rank(Rank, TRANSFER(global_to_cluster, cp_async_bulk_tensor(space_cluster, space_global, t.to, t.map,
                                                                          t.corner<Rank>(), t.barrier)));
  test::check_rank(Rank, TRANSFER(shared_to_global,
                                  cp_async_bulk_tensor(space_global, space_shared, t.map, t.corner<Rank>(), t.from)));
}

int main(int, char**)
{
  check_rank<1>();
  check_rank<2>();
  check_rank<3>();
  check_rank<4>();
  check_rank<5>();
  return 0;
}
