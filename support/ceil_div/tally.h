// Reports the smallest failing case of a launch, whichever thread met it.
#ifndef CCCL_CONFORM_CEIL_DIV_TALLY_H
#define CCCL_CONFORM_CEIL_DIV_TALLY_H

#include "../test_macros.h"
#include "oracle.h"
#include "types.h"

namespace test::division
{
template <class Word>
struct Mismatch
{
  Word a;
  Word b; // 0 if there is none
  Word expected;
  Wide seen;
  int dividend_type;
  int divisor_type;

  TEST_FUNC void keep_smaller(const Mismatch& other)
  {
    const bool smaller = other.a != a ? other.a < a
                         : other.b != b
                             ? other.b < b
                             : other.dividend_type * 256 + other.divisor_type < dividend_type * 256 + divisor_type;
    if (other.b != 0 && (b == 0 || smaller))
      *this = other;
  }
};

// Every thread calls this once. It yields true in one of them, which then has the smallest mismatch of all.
// The launch needs 128 bytes of scratch memory for each block, and 128 more.
template <class Word>
TEST_FUNC bool gather([[maybe_unused]] Mismatch<Word>& mismatch)
{
#ifdef __CUDA_ARCH__
  static_assert(sizeof(mismatch) <= 128);
  auto* finished_blocks = scratch<unsigned>();
  Mismatch<Word>* blocks = scratch<Mismatch<Word>>() + 1;
#  pragma unroll 1
  for (unsigned turn = 0; turn != blockDim.x; ++turn)
  {
    if (turn == threadIdx.x)
      blocks[blockIdx.x].keep_smaller(mismatch);
    __syncthreads();
  }
  __threadfence();
  if (threadIdx.x != 0 || atomicAdd(finished_blocks, 1U) != gridDim.x - 1)
    return false;
  __threadfence();
#  pragma unroll 1
  for (unsigned block = 0; block != gridDim.x; ++block)
    mismatch.keep_smaller(blocks[block]);
#endif
  return true;
}

template <class Word>
TEST_FUNC TEST_NOINLINE void report(const char* function, const char* const* dividends, const char* const* divisors,
                                    Mismatch<Word> mismatch)
{
  if (!gather(mismatch) || mismatch.b == 0)
    return;
  const Text dividend = detail::template_argument(dividends[mismatch.dividend_type]);
  const Text divisor = detail::template_argument(divisors[mismatch.divisor_type]);
  const Wide result = mismatch.seen;
  const Wide expected = mismatch.expected;
  // Behind a name, because a failure quotes the check as it is written.
#define THE_CALL function, "((", dividend, ") ", mismatch.a, ", (", divisor, ") ", mismatch.b, ")"
  CHECK_EQ(result, expected, THE_CALL);
#undef THE_CALL
}

template <class... A, class... B, class Word>
TEST_FUNC void report(const char* function, Types<A...>, Types<B...>, Mismatch<Word> mismatch)
{
  const char* const dividends[] = {detail::signature<A>()...};
  const char* const divisors[] = {detail::signature<B>()...};
  report(function, dividends, divisors, mismatch);
}
} // namespace test::division

#endif
