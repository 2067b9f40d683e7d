// The driver of every sweep. It spreads numbered cases over the threads of a launch, and keeps the least wrong one of
// each kind, whichever thread met it. On the host the one thread tries them all.
#ifndef CCCL_CONFORM_HARNESS_SEARCH_H
#define CCCL_CONFORM_HARNESS_SEARCH_H

#include "emulation.h"
#include "inputs.h"

namespace test
{
// Unoptimised device code is far too slow for all the cases of a long search.
#if defined(__CUDACC_DEBUG__) || (TEST_COMPILER_CLANG && !TEST_MODE_HOST && !defined(__OPTIMIZE__))
constexpr bool is_optimised = false;
#else
constexpr bool is_optimised = true;
#endif

// One build of each mode is enough for the longest searches.
#ifdef CCCL_ENABLE_ASSERTIONS
constexpr bool searches_longest = false;
#else
constexpr bool searches_longest = is_optimised;
#endif

// Every thread makes the same searches in the same order. Each takes 256 bytes of the launch's scratch memory.
class Search
{
public:
  static constexpr int kinds = 30;
  static constexpr int index_bits = 34;

  struct Finding
  {
    bool exists;
    uint32_t rank;
    uint64_t index;
  };

  // `number` tells a test's searches apart, from 0 on.
  TEST_FUNC explicit Search([[maybe_unused]] int number)
  {
#if TEST_DEVICE_PASS
    shared_ = scratch<Shared>() + number;
#else
    shared_ = &own_;
#endif
  }

  // Gives `attempt` this thread's share of every `stride`th number below `count`. It says whether that was a legal
  // case.
  template <class Attempt>
  TEST_FUNC TEST_INLINE void over(uint64_t count, uint32_t stride, Attempt attempt)
  {
    const uint64_t step = uint64_t{threads()} * stride;
    uint64_t tried = 0;
#if TEST_DEVICE_PASS
#  pragma unroll 1
#endif
    for (uint64_t index = uint64_t{thread()} * stride; index < count; index += step)
      tried += attempt(index) ? 1 : 0;
    tried_ += tried;
  }

  // A wrong case. The lowest rank is kept, and then the lowest index. A rank has at most 30 bits.
  TEST_FUNC TEST_NOINLINE void offer(int kind, uint32_t rank, uint64_t index) const
  {
    const unsigned long long key = ~((uint64_t{rank} << index_bits) | index);
    if (key <= shared_->findings[kind])
      return;
#if TEST_DEVICE_PASS
    atomicMax(&shared_->findings[kind], key);
#else
    shared_->findings[kind] = key;
#endif
  }

  // Ends this thread's part. It is true in the one thread that comes last, which then reads the findings.
  TEST_FUNC TEST_NOINLINE bool finish() const
  {
    count_swept(tried_);
    if (tried_ != 0)
      shared_->tried_any = 1;
#if TEST_DEVICE_PASS
    __threadfence();
    if (atomicAdd(&shared_->finished, 1U) != threads() - 1)
      return false;
    __threadfence();
#endif
    return true;
  }

  TEST_FUNC bool tried_any() const { return *static_cast<volatile unsigned*>(&shared_->tried_any) != 0; }

  TEST_FUNC Finding finding(int kind) const
  {
    const unsigned long long key = *static_cast<volatile unsigned long long*>(&shared_->findings[kind]);
    return {key != 0, static_cast<uint32_t>(~key >> index_bits), ~key & ((uint64_t{1} << index_bits) - 1)};
  }

private:
  struct alignas(256) Shared
  {
    unsigned long long findings[kinds]; // complemented, so that zero means none
    unsigned finished;
    unsigned tried_any;
  };

#if TEST_DEVICE_PASS
  TEST_FUNC static uint32_t thread() { return (blockIdx.x * blockDim.x) + threadIdx.x; }
  TEST_FUNC static uint32_t threads() { return gridDim.x * blockDim.x; }
#else
  TEST_FUNC static uint32_t thread() { return 0; }
  TEST_FUNC static uint32_t threads() { return 1; }
  Shared own_{};
#endif
  Shared* shared_;
  uint64_t tried_ = 0;
};
} // namespace test

#endif
