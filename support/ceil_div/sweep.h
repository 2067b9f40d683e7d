// Billions of ceil_div cases on a GPU, each judged by the definition in the narrowest word that holds the pair.
#ifndef CCCL_CONFORM_CEIL_DIV_SWEEP_H
#define CCCL_CONFORM_CEIL_DIV_SWEEP_H

#include "operands.h"
#include "tally.h"

#if !TEST_MODE_HOST
namespace test::division
{
// Unoptimised code is far slower, so it gets one case in this many. A prime, to keep every low bit changing.
#  if defined(__CUDACC_DEBUG__) || (defined(__clang__) && defined(__CUDA__) && !defined(__OPTIMIZE__))
inline constexpr unsigned thinning = 251;
#  else
inline constexpr unsigned thinning = 1;
#  endif

template <int bits, bool = (bits <= 32), bool = (bits <= 64)>
struct WordOf
{
  using type = Wide;
};
template <int bits>
struct WordOf<bits, false, true>
{
  using type = unsigned long long;
};
template <int bits>
struct WordOf<bits, true, true>
{
  using type = unsigned;
};

template <class Function, class Set, class A, class B>
class PairSweep
{
public:
  TEST_DEVICE PairSweep(Tally& tally, int pair) : tally_(tally), pair_(pair) {}

  TEST_DEVICE void run([[maybe_unused]] unsigned long long samples)
  {
    if constexpr (a_bits + b_bits <= 32)
      try_all();
    else
      try_boundaries_and(samples / thinning);
    tally_.cases += cases_;
  }

private:
  static constexpr int a_bits = Set::template shape<A, B>.a;
  static constexpr int b_bits = Set::template shape<A, B>.b;
  static constexpr int common_bits = Set::template shape<A, B>.common;
  using Word = typename WordOf<common_bits>::type;

  TEST_DEVICE void try_all()
  {
    constexpr unsigned long long step = a_bits + b_bits > 16 ? thinning : 1;
#  pragma unroll 1
    for (unsigned long long index = thread_ * step; index >> (a_bits + b_bits) == 0; index += threads_ * step)
      try_one({static_cast<Word>(index >> b_bits), static_cast<Word>(index) & ones<Word>(b_bits)});
  }

  TEST_DEVICE void try_boundaries_and(unsigned long long samples)
  {
    constexpr Shape shape{a_bits, b_bits, common_bits};
    constexpr unsigned boundaries = boundary_count * boundary_count;
    Random random(static_cast<unsigned long long>(pair_) * threads_ + thread_);
    unsigned turn = 0;
#  pragma unroll 1
    for (unsigned long long index = thread_; index < boundaries + samples; index += threads_)
      try_one(index < boundaries ? narrow(boundary_case(shape, static_cast<int>(index)))
                                 : random_case<Word>(random, shape, turn++));
  }

  TEST_DEVICE static Case<Word> narrow(Case<Wide> wide)
  {
    return {static_cast<Word>(wide.a), static_cast<Word>(wide.b)};
  }

  TEST_DEVICE void try_one(Case<Word> next)
  {
    if (next.b == 0)
      return;
    const Wide seen = Function::call(static_cast<A>(next.a), static_cast<B>(next.b));
    ++cases_;
    if (seen > ~Word{0} || !is_ceiling(next.a, next.b, static_cast<Word>(seen)))
      tally_.fail(pair_, next.a, next.b, seen);
  }

  Tally& tally_;
  int pair_;
  unsigned thread_ = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned threads_ = gridDim.x * blockDim.x;
  unsigned long long cases_ = 0;
};

template <class Function, class Set, class A, class... Bs>
TEST_DEVICE void sweep_row(Tally& tally, int& pair, unsigned long long samples, Types<Bs...>)
{
  (PairSweep<Function, Set, A, Bs>(tally, pair++).run(samples), ...);
}

template <class Function, class Set, class... As>
TEST_DEVICE void sweep_rows(Tally& tally, unsigned long long samples, Types<As...>)
{
  int pair = 0;
  (sweep_row<Function, Set, As>(tally, pair, samples, typename Set::Divisors{}), ...);
}

// Every value of the pairs that fit in 32 bits together. The others get boundaries, and share the samples equally.
template <class Function, class Set>
TEST_FUNC void sweep([[maybe_unused]] unsigned long long samples = 1ULL << 32)
{
#  ifdef __CUDA_ARCH__
  Tally tally{};
  sweep_rows<Function, Set>(tally, samples / Set::size, typename Set::Dividends{});
  report<Function, Set>(tally);
#  endif
}
} // namespace test::division
#endif

#endif
