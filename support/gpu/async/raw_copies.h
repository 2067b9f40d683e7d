// Asynchronous copies and their fences in our own PTX.
#ifndef CCCL_CONFORM_GPU_ASYNC_RAW_COPIES_H
#define CCCL_CONFORM_GPU_ASYNC_RAW_COPIES_H

#include "raw.h"

namespace test::raw
{
TEST_DEVICE inline uint64_t global_address(const void* pointer)
{
  return __cvta_generic_to_global(pointer);
}

// The only one here that does not need sm_90.
TEST_DEVICE inline void copy_16_bytes(void* to, const void* from)
{
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(shared_address(to)), "l"(global_address(from))
               : "memory");
}

TEST_DEVICE inline void fence_async_proxy()
{
  asm volatile("fence.proxy.async;" ::: "memory");
}

TEST_DEVICE inline void release_tensor_maps()
{
  asm volatile("fence.proxy.tensormap::generic.release.gpu;" ::: "memory");
}

TEST_DEVICE inline void acquire_tensor_map(const void* map)
{
  asm volatile("fence.proxy.tensormap::generic.acquire.sys [%0], 128;" ::"l"(map) : "memory");
}

TEST_DEVICE inline void commit_group()
{
  asm volatile("cp.async.bulk.commit_group;" ::: "memory");
}

TEST_DEVICE inline void wait_for_groups()
{
  asm volatile("cp.async.bulk.wait_group 0;" ::: "memory");
}

TEST_DEVICE inline void copy_from_global(void* to, const void* from, uint32_t bytes, uint64_t* barrier)
{
  asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
               :
               : "r"(shared_address(to)), "l"(global_address(from)), "r"(bytes), "r"(shared_address(barrier))
               : "memory");
}

TEST_DEVICE inline void copy_to_global(void* to, const void* from, uint32_t bytes)
{
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;"
               :
               : "l"(global_address(to)), "r"(shared_address(from)), "r"(bytes)
               : "memory");
}

// `corner` has five coordinates, of which the first `rank` count.
TEST_DEVICE inline void load_tile(void* to, const void* map, uint32_t rank, const int32_t* corner, uint64_t* barrier)
{
#define TEST_LOAD_TILE(dimensions, coordinates)                                                                        \
  asm volatile("cp.async.bulk.tensor." dimensions ".shared::cluster.global.tile.mbarrier::complete_tx::bytes "         \
               "[%0], [%1, {" coordinates "}], [%2];"                                                                  \
               :                                                                                                       \
               : "r"(shared_address(to)), "l"(map), "r"(shared_address(barrier)), "r"(corner[0]), "r"(corner[1]),      \
                 "r"(corner[2]), "r"(corner[3]), "r"(corner[4])                                                        \
               : "memory")
  if (rank == 1)
    TEST_LOAD_TILE("1d", "%3");
  if (rank == 2)
    TEST_LOAD_TILE("2d", "%3, %4");
  if (rank == 3)
    TEST_LOAD_TILE("3d", "%3, %4, %5");
  if (rank == 4)
    TEST_LOAD_TILE("4d", "%3, %4, %5, %6");
  if (rank == 5)
    TEST_LOAD_TILE("5d", "%3, %4, %5, %6, %7");
#undef TEST_LOAD_TILE
}

TEST_DEVICE inline uint64_t evict_last_policy()
{
  uint64_t policy;
  asm("createpolicy.fractional.L2::evict_last.b64 %0;" : "=l"(policy));
  return policy;
}
} // namespace test::raw

#endif
