// Checks a function at run time on many pairs of types, on the host or spread over the threads of a launch.
//
// Types with the same value bits, such as long and long long, get the same operands in one straight run of code. Where
// the implementation treats them alike, the optimiser then keeps one division for all, and little is left to compile.
#ifndef CCCL_CONFORM_CEIL_DIV_RUN_TIME_H
#define CCCL_CONFORM_CEIL_DIV_RUN_TIME_H

#include "operands.h"
#include "tally.h"

namespace test::division
{
// The value bits that a type can have: 7, 8, 15, 16 and so on up to 128.
inline constexpr int width_count = 10;

TEST_FUNC constexpr int width_at(int index)
{
  return (8 << index / 2) - 1 + index % 2;
}

template <class... T>
TEST_FUNC constexpr bool has_width(Types<T...>, int bits)
{
  return ((value_bits<T> == bits) || ...);
}

// One case, tried on the pairs of types that have two given widths.
template <class Function, class Set, class Word>
struct Trial
{
  Mismatch<Word> found; // comes in with the operands and the expected result

  template <int width = 0>
  TEST_FUNC bool fails(int a_bits, int b_bits)
  {
    if constexpr (width == width_count)
      return false;
    else
      return a_bits == width_at(width) ? fails_with(Having<width_at(width), typename Set::Dividends>{}, b_bits)
                                       : fails<width + 1>(a_bits, b_bits);
  }

private:
  template <int width = 0, class... A>
  TEST_FUNC bool fails_with([[maybe_unused]] Types<A...> dividends, [[maybe_unused]] int b_bits)
  {
    if constexpr (width == width_count || sizeof...(A) == 0)
      return false;
    else
      return b_bits == width_at(width) ? (row_fails<A>(Having<width_at(width), typename Set::Divisors>{}) || ...)
                                       : fails_with<width + 1>(dividends, b_bits);
  }

  template <class A, class... B>
  TEST_FUNC bool row_fails(Types<B...>)
  {
    return (pair_fails<A, B>() || ...);
  }

  template <class A, class B>
  TEST_FUNC bool pair_fails()
  {
    constexpr Shape shape = Set::template shape<A, B>;
    if constexpr (shape.b != value_bits<B>)
      if (found.b > ones<Word>(shape.b))
        return false;
    if constexpr (Function::can_overflow)
      if (found.expected > ones<Word>(shape.common))
        return false;
    constexpr int dividend_type = position<A>(typename Set::Dividends{});
    constexpr int divisor_type = position<B>(typename Set::Divisors{});
    found.seen = Function::call(static_cast<A>(found.a), static_cast<B>(found.b));
    found.dividend_type = dividend_type;
    found.divisor_type = divisor_type;
    return found.seen != found.expected;
  }
};

struct Effort
{
  int exhaustive_bits;        // pairs with no more value bits between them get all values
  unsigned long long samples; // for each other pair, after its boundaries
  unsigned thinning;          // beyond boundaries and 8-bit pairs, one case in this many is tried
};

// Word holds every operand and result of the set.
template <class Function, class Set, class Word>
TEST_FUNC void check_cases(Effort effort)
{
#ifdef __CUDA_ARCH__
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned threads = gridDim.x * blockDim.x;
#else
  const unsigned thread = 0;
  const unsigned threads = 1;
#endif
  Mismatch<Word> smallest{};
  bool tried_any = false;
  // Opaque, so that the optimiser makes no copy of the loop for each pair of widths.
  for (int widths = 0, end = opaque(width_count * width_count); widths != end; ++widths)
  {
    const int a_bits = width_at(widths / width_count);
    const int b_bits = width_at(widths % width_count);
    if (!has_width(typename Set::Dividends{}, a_bits) || !has_width(typename Set::Divisors{}, b_bits))
      continue;
    const Cases cases{a_bits, b_bits, a_bits + b_bits <= effort.exhaustive_bits};
    const unsigned long long count = cases.count(effort.samples / effort.thinning);
    const unsigned long long stride = cases.exhaustive && a_bits + b_bits > 16 ? effort.thinning : 1;
    for (unsigned long long index = thread * stride; index < count; index += threads * stride)
    {
      const Case<Word> next = cases.at<Word>(index);
      if (next.b == 0)
        continue;
      const Answer<Word> answer = Function::expected(next.a, next.b);
      Trial<Function, Set, Word> trial{{next.a, next.b, answer.result, 0, 0, 0}};
      if (!answer.overflows && trial.fails(a_bits, b_bits))
        smallest.keep_smaller(trial.found);
      tried_any = true;
    }
  }
  if (thread == 1 % threads)
    CHECK(tried_any);
  report<Function, Set>(smallest);
}

// All values of 8-bit pairs; boundaries and seeded samples of the others.
template <class Function, class Set>
TEST_FUNC void check_at_run_time()
{
  check_cases<Function, Set, Wide>({16, 4096, 1});
}

// For a GPU: all values of the pairs that fit in 32 bits together; boundaries and `samples` of each other pair.
template <class Function, class Set, class Word>
TEST_FUNC void sweep(unsigned long long samples = 1ULL << 32)
{
  // Unoptimised code is far slower, so it gets fewer cases. A prime keeps every low bit changing.
#if defined(__CUDACC_DEBUG__) || (defined(__clang__) && !defined(__OPTIMIZE__))
  check_cases<Function, Set, Word>({32, samples, 251});
#else
  check_cases<Function, Set, Word>({32, samples, 1});
#endif
}
} // namespace test::division

#endif
