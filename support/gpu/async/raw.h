// Synchronisation in our own PTX, and waits that give up.
#ifndef CCCL_CONFORM_GPU_ASYNC_RAW_H
#define CCCL_CONFORM_GPU_ASYNC_RAW_H

#include "../../test_macros.h"

// Drivers are shared between targets. Below sm_90, no test takes the branches that lead to these instructions.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
#  define TEST_HAS_SM_90 0
#  define TEST_SM_90_ASM(...) asm volatile("trap;")
#else
#  define TEST_HAS_SM_90 1
#  define TEST_SM_90_ASM(...) asm volatile(__VA_ARGS__)
#endif

namespace test
{
// The memory asked for with `LAUNCH: shared=BYTES`. Static shared memory would add up over a batch of tests.
template <class T>
TEST_DEVICE T& shared_memory()
{
  extern __shared__ __attribute__((aligned(1024))) unsigned char test_dynamic_shared[];
  return *reinterpret_cast<T*>(test_dynamic_shared);
}

TEST_DEVICE inline void pause_for(uint32_t nanoseconds)
{
  asm volatile("nanosleep.u32 %0;" ::"r"(nanoseconds) : "memory");
}

// Long enough for whatever is in flight on the GPU to arrive. Only the power to find a defect depends on that.
TEST_DEVICE inline void linger()
{
  pause_for(20000);
}

// Polls for a second or more. The bound is a count and not a time, because the clock goes on while
// another process has the GPU. Once the test has failed, waits are short.
template <class Condition>
TEST_DEVICE bool eventually(Condition holds)
{
  constexpr uint32_t eager_polls = 256;
  const volatile unsigned& failed = detail::state().failed;
#pragma unroll 1
  for (uint32_t poll = 0; poll != 1U << 20; ++poll)
  {
    if (holds())
      return true;
    if (poll < eager_polls)
      continue;
    if (failed != 0)
      break;
    pause_for(1000);
  }
  return false;
}
} // namespace test

namespace test::raw
{
TEST_DEVICE inline uint32_t shared_address(const void* pointer)
{
  return static_cast<uint32_t>(__cvta_generic_to_shared(pointer));
}

TEST_DEVICE inline uint32_t load_relaxed(const uint32_t* word)
{
  uint32_t value;
  asm volatile("ld.relaxed.sys.u32 %0, [%1];" : "=r"(value) : "l"(word) : "memory");
  return value;
}

TEST_DEVICE inline uint32_t load_cached(const uint32_t* word)
{
  uint32_t value;
  asm volatile("ld.ca.u32 %0, [%1];" : "=r"(value) : "l"(word) : "memory");
  return value;
}

TEST_DEVICE inline void store_relaxed(uint32_t* word, uint32_t value)
{
  asm volatile("st.relaxed.sys.u32 [%0], %1;" ::"l"(word), "r"(value) : "memory");
}

TEST_DEVICE inline uint32_t load_acquire(const uint32_t* word)
{
  uint32_t value;
  asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(value) : "l"(word) : "memory");
  return value;
}

TEST_DEVICE inline void store_release(uint32_t* word, uint32_t value)
{
  asm volatile("st.release.gpu.u32 [%0], %1;" ::"l"(word), "r"(value) : "memory");
}

TEST_DEVICE inline void fence()
{
  asm volatile("fence.acq_rel.gpu;" ::: "memory");
}

TEST_DEVICE inline void fence_alias_proxy()
{
  asm volatile("fence.proxy.alias;" ::: "memory");
}

// Whether the counter came to be at least `value`. Only the last load acquires: a thread that waits for its turn must not
// keep clearing the cache in which its block's consumer would find a stale message.
TEST_DEVICE TEST_NOINLINE inline bool reaches(const uint32_t* counter, uint32_t value)
{
  return eventually([&] { return load_relaxed(counter) >= value; }) && load_acquire(counter) >= value;
}

TEST_DEVICE inline void cluster_arrive()
{
  TEST_SM_90_ASM("barrier.cluster.arrive;" :: : "memory");
}

TEST_DEVICE inline void cluster_wait()
{
  TEST_SM_90_ASM("barrier.cluster.wait;" :: : "memory");
}

// Not bounded, so no path to it may depend on what a wrapper did.
TEST_DEVICE inline void cluster_sync()
{
  cluster_arrive();
  cluster_wait();
}

// The same place in the shared memory of the cluster's block of that rank.
template <class T>
TEST_DEVICE T* in_block(T* pointer, [[maybe_unused]] uint32_t rank)
{
  T* mapped = pointer;
  TEST_SM_90_ASM("mapa.u64 %0, %1, %2;" : "=l"(mapped) : "l"(pointer), "r"(rank));
  return mapped;
}

TEST_DEVICE inline void init(uint64_t* barrier, uint32_t count)
{
  asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(shared_address(barrier)), "r"(count) : "memory");
}

TEST_DEVICE inline void inval(uint64_t* barrier)
{
  asm volatile("mbarrier.inval.shared.b64 [%0];" ::"r"(shared_address(barrier)) : "memory");
}

TEST_DEVICE inline uint64_t arrive(uint64_t* barrier)
{
  uint64_t state;
  asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(state) : "r"(shared_address(barrier)) : "memory");
  return state;
}

TEST_DEVICE inline uint64_t arrive_no_complete(uint64_t* barrier, uint32_t count)
{
  uint64_t state;
  asm volatile("mbarrier.arrive.noComplete.shared.b64 %0, [%1], %2;"
               : "=l"(state)
               : "r"(shared_address(barrier)), "r"(count)
               : "memory");
  return state;
}

// Arrivals that are meant to leave the phase incomplete. Where it can, this uses the form that is defined even if a
// wrong wrapper has made them the last.
TEST_DEVICE inline void arrive_early(uint64_t* barrier, uint32_t count)
{
  if (count == 0)
    return;
#if TEST_HAS_SM_90
  asm volatile("mbarrier.arrive.shared.b64 _, [%0], %1;" ::"r"(shared_address(barrier)), "r"(count) : "memory");
#else
  arrive_no_complete(barrier, count);
#endif
}

TEST_DEVICE inline void arrive_remote([[maybe_unused]] uint64_t* barrier)
{
  TEST_SM_90_ASM(
      "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%0];" ::"r"(shared_address(barrier)) : "memory");
}

TEST_DEVICE inline void expect_tx([[maybe_unused]] uint64_t* barrier, [[maybe_unused]] uint32_t bytes)
{
  TEST_SM_90_ASM("mbarrier.expect_tx.shared.b64 [%0], %1;" ::"r"(shared_address(barrier)), "r"(bytes) : "memory");
}

TEST_DEVICE inline void complete_tx([[maybe_unused]] uint64_t* barrier, [[maybe_unused]] uint32_t bytes)
{
  TEST_SM_90_ASM("mbarrier.complete_tx.shared.b64 [%0], %1;" ::"r"(shared_address(barrier)), "r"(bytes) : "memory");
}

TEST_DEVICE inline uint32_t pending_count(uint64_t state)
{
  uint32_t count;
  asm volatile("mbarrier.pending_count.b64 %0, %1;" : "=r"(count) : "l"(state));
  return count;
}

// Whether the phase in which `state` was returned is complete.
TEST_DEVICE inline bool state_is_complete(uint64_t* barrier, uint64_t state)
{
  uint32_t complete;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
               : "=r"(complete)
               : "r"(shared_address(barrier)), "l"(state)
               : "memory");
  return complete != 0;
}

// `phase` is the current one or the one before it.
TEST_DEVICE inline bool is_complete(uint64_t* barrier, uint32_t phase)
{
  uint32_t complete;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.parity"
#if TEST_HAS_SM_90
               ".acquire.cluster"
#endif
               ".shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
               : "=r"(complete)
               : "r"(shared_address(barrier)), "r"(phase % 2)
               : "memory");
  return complete != 0;
}

TEST_DEVICE TEST_NOINLINE inline bool completes(uint64_t* barrier, uint32_t phase)
{
  return eventually([&] { return is_complete(barrier, phase); });
}
} // namespace test::raw

#endif
