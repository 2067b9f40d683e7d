// [ptx.getctarank] [ptx.values] getctarank is the rank of the block whose shared memory holds the address.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// LAUNCH: grid=4,2,2 cluster=2,2,2 block=32 shared=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  const uint32_t own_rank = blockIdx.x % 2 + 2 * blockIdx.y + 4 * blockIdx.z;
  const unsigned char* const own = &test::shared_memory<unsigned char>() + 129 * threadIdx.x;
  test::raw::cluster_sync();
  CHECK_EQ(getctarank(space_cluster, own), own_rank, "for the block's own byte");
  for (uint32_t rank = 0; rank != 8; ++rank)
    CHECK_EQ(getctarank(space_cluster, test::raw::in_block(own, rank)), rank, "asked by block ", own_rank);
  test::raw::cluster_sync();
  return 0;
}
