// Counts the cases of many threads, and reports the smallest failing one whichever thread met it.
#ifndef CCCL_CONFORM_CEIL_DIV_TALLY_H
#define CCCL_CONFORM_CEIL_DIV_TALLY_H

#include "../test_macros.h"
#include "oracle.h"
#include "types.h"

namespace test::division
{
// One of `count` parties that share a job.
struct Share
{
  unsigned index;
  unsigned count;
};

TEST_FUNC inline Share block_share()
{
#ifdef __CUDA_ARCH__
  return {blockIdx.x, gridDim.x};
#else
  return {0, 1};
#endif
}

TEST_FUNC inline Share thread_share()
{
#ifdef __CUDA_ARCH__
  return {threadIdx.x, blockDim.x};
#else
  return {0, 1};
#endif
}

// All zeros is the empty tally.
struct Tally
{
  Wide a;
  Wide b; // 0 until a case fails
  Wide seen;
  int pair;
  unsigned long long cases;

  TEST_FUNC TEST_NOINLINE void fail(int new_pair, Wide new_a, Wide new_b, Wide new_seen)
  {
    const bool smaller = new_a != a ? new_a < a : new_b != b ? new_b < b : new_pair < pair;
    if (b == 0 || smaller)
      *this = {new_a, new_b, new_seen, new_pair, cases};
  }

  TEST_FUNC void add(const Tally& other)
  {
    cases += other.cases;
    if (other.b != 0)
      fail(other.pair, other.a, other.b, other.seen);
  }
};

// Every thread calls this once. It yields true in one of them, whose tally is then that of the whole launch.
// The launch needs 64 bytes of scratch memory for each block, and 64 more.
TEST_FUNC TEST_NOINLINE inline bool gather([[maybe_unused]] Tally& tally)
{
#ifdef __CUDA_ARCH__
  static_assert(sizeof(Tally) <= 64);
  auto* finished_blocks = scratch<unsigned>();
  Tally* blocks = scratch<Tally>() + 1;
  for (unsigned turn = 0; turn != blockDim.x; ++turn)
  {
    if (turn == threadIdx.x)
      blocks[blockIdx.x].add(tally);
    __syncthreads();
  }
  __threadfence();
  if (threadIdx.x != 0 || atomicAdd(finished_blocks, 1U) != gridDim.x - 1)
    return false;
  __threadfence();
  tally = {};
  for (unsigned block = 0; block != gridDim.x; ++block)
    tally.add(blocks[block]);
#endif
  return true;
}

template <class... T>
TEST_FUNC TEST_NOINLINE Text name_at(Types<T...>, int index)
{
  const char* const signatures[] = {detail::signature<T>()...};
  return detail::template_argument(signatures[index]);
}

template <class Function, class Set>
TEST_FUNC void report(Tally& tally)
{
  if (!gather(tally))
    return;
  CHECK(tally.cases >= Set::size, "the sweep ran ", tally.cases, " cases");
  if (tally.b == 0)
    return;
  const Text dividend = name_at(typename Set::Dividends{}, tally.pair / Set::Divisors::size);
  const Text divisor = name_at(typename Set::Divisors{}, tally.pair % Set::Divisors::size);
  const Wide result = tally.seen;
  const Wide expected = Function::expected(tally.a, tally.b);
  if (CHECK_EQ(result, expected, Function::name(), "((", dividend, ") ", tally.a, ", (", divisor, ") ", tally.b, ")"))
    CHECK(false, "the oracle disagrees with the definition for ", tally.a, " and ", tally.b);
}
} // namespace test::division

#endif
