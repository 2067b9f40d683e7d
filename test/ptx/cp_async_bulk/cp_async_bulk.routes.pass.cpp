// [ptx.cp_async_bulk] [ptx.values] cp_async_bulk moves exactly its bytes, and counts them on the receiver's barrier.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  test::check_transfer(
      TRANSFER(global_to_shared, cp_async_bulk(space_shared, space_global, t.to, t.from, t.bytes, t.barrier)));
  test::check_transfer(
      TRANSFER(global_to_cluster, cp_async_bulk(space_cluster, space_global, t.to, t.from, t.bytes, t.barrier)));
  test::check_transfer(
      TRANSFER(shared_to_cluster, cp_async_bulk(space_cluster, space_shared, t.to, t.from, t.bytes, t.barrier)));
  test::check_transfer(TRANSFER(shared_to_global, cp_async_bulk(space_global, space_shared, t.to, t.from, t.bytes)));
  return 0;
}
