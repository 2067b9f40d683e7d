// [ptx.cp_async_bulk_prefetch] [ptx.values] [ptx.unlisted] A prefetch, plain or of a tile, changes no memory and no later copy.
// REQUIRES: cccl-3.5, ptx-isa-8.0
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
using test::raw::evict_last_policy;

TEST_DEVICE void load(const test::Transfer& t)
{
  test::raw::copy_from_global(t.to, t.from, t.bytes, t.barrier);
}

template <unsigned Rank>
TEST_DEVICE void check_rank()
{
  test::check_rank(
      Rank, TRANSFER(global_to_shared,
                     (cp_async_bulk_prefetch_tensor(space_global, t.map, t.corner<Rank>()), test::load_tile(t))));
  test::check_rank(Rank,
                   TRANSFER(global_to_shared,
                            (cp_async_bulk_prefetch_tensor(space_global, t.map, t.corner<Rank>(), evict_last_policy()),
                             test::load_tile(t))));
}

int main(int, char**)
{
  test::check_transfer(TRANSFER(global_to_shared, (cp_async_bulk_prefetch(t.from, t.bytes), load(t))));
  test::check_transfer(
      TRANSFER(global_to_shared, (cp_async_bulk_prefetch(t.from, t.bytes, evict_last_policy()), load(t))));
  check_rank<1>();
  check_rank<2>();
  check_rank<3>();
  check_rank<4>();
  check_rank<5>();
  return 0;
}
