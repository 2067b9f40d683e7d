// Checks a function at run time on many pairs of types, on the host or spread over the threads of a launch.
//
// Types with the same value bits, such as long and long long, get the same operands in one straight run of code. Where
// the implementation treats them alike, the optimiser then keeps one division for all, and little is left to compile.
#ifndef CCCL_CONFORM_CEIL_DIV_RUN_TIME_H
#define CCCL_CONFORM_CEIL_DIV_RUN_TIME_H

#include "../harness/emulation.h"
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

// The types of a list, sorted into one list for each width that they have.
template <class List, int index = 0>
TEST_FUNC auto by_width()
{
  if constexpr (index == width_count)
    return Types<>();
  else
  {
    using Group = Having<width_at(index), List>;
    return decltype(Kept<Group, Group::size != 0>() + by_width<List, index + 1>())();
  }
}

template <class Group>
inline constexpr int group_width = 0;
template <class First, class... Others>
inline constexpr int group_width<Types<First, Others...>> = value_bits<First>;

// A sweep must be quick to run. Other tests must be quick to compile, so they share their divisions, and the optimiser
// gets their pairs in small functions.
enum class Tuned : bool
{
  to_run,
  to_compile
};

template <auto function, class... Arguments>
TEST_FUNC TEST_NOINLINE auto call_apart(Arguments... arguments)
{
  return function(arguments...);
}

template <Tuned tuned, auto function, class... Arguments>
TEST_FUNC TEST_INLINE auto call(Arguments... arguments)
{
  if constexpr (tuned == Tuned::to_run)
    return function(arguments...);
  else
    return call_apart<function>(arguments...);
}

// Tries one case on the pairs of types that have two given widths. `found` comes in with the operands and the expected
// result.
template <class Function, class Set, class Word, Tuned tuned>
struct Trial
{
  TEST_FUNC static bool fails(Mismatch<Word>& found, int a_bits, int b_bits)
  {
    return fails(decltype(by_width<typename Set::Dividends>())(), found, a_bits, b_bits);
  }

private:
  template <class... Group>
  TEST_FUNC TEST_INLINE static bool fails(Types<Group...>, Mismatch<Word>& found, int a_bits, int b_bits)
  {
    return ((a_bits == group_width<Group> && call<tuned, dividends_fail<Group>>(&found, b_bits)) || ...);
  }

  template <class Dividends>
  TEST_FUNC static bool dividends_fail(Mismatch<Word>* found, int b_bits)
  {
    Mismatch<Word> local = *found;
    const bool failed = groups_fail(Dividends(), decltype(by_width<typename Set::Divisors>())(), local, b_bits);
    *found = local;
    return failed;
  }

  template <class Dividends, class... Group>
  TEST_FUNC TEST_INLINE static bool groups_fail(Dividends dividends, Types<Group...>, Mismatch<Word>& found, int b_bits)
  {
    return ((b_bits == group_width<Group> && rows_fail(dividends, Group(), found)) || ...);
  }

  template <class... A, class Divisors>
  TEST_FUNC TEST_INLINE static bool rows_fail(Types<A...>, Divisors divisors, Mismatch<Word>& found)
  {
    return (row_fails<A>(divisors, found) || ...);
  }

  template <class A, class... B>
  TEST_FUNC TEST_INLINE static bool row_fails(Types<B...>, Mismatch<Word>& found)
  {
    return (pair_fails<A, B>(found) || ...);
  }

  template <class A, class B>
  TEST_FUNC TEST_INLINE static bool pair_fails(Mismatch<Word>& found)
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
template <class Function, class Set, class Word, Tuned tuned>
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
  unsigned long long tried = 0;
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
      const Case<Word> next = call<tuned, case_at<Word>>(cases, index);
      if (next.b == 0)
        continue;
      const Answer<Word> answer = call<tuned, Function::template expected<Word>>(next.a, next.b);
      Mismatch<Word> found{next.a, next.b, answer.result, 0, 0, 0};
      if (!answer.overflows && Trial<Function, Set, Word, tuned>::fails(found, a_bits, b_bits))
        smallest.keep_smaller(found);
      ++tried;
    }
  }
  count_swept(tried);
  const bool tried_any = tried != 0;
  if (thread == 1 % threads)
    CHECK(tried_any);
  report(Function::name(), typename Set::Dividends(), typename Set::Divisors(), smallest);
}

// All values of 8-bit pairs; boundaries and seeded samples of the others. The emulator takes the 8-bit pairs like those.
template <class Function, class Set>
TEST_FUNC void check_at_run_time()
{
  check_cases<Function, Set, Wide, Tuned::to_compile>(is_emulated() ? Effort{0, 128, 1} : Effort{16, 4096, 1});
}

// For a GPU: all values of the pairs that fit in 32 bits together; boundaries and `samples` of each other pair.
template <class Function, class Set, class Word>
TEST_FUNC void sweep(unsigned long long samples = 1ULL << 32)
{
  // Unoptimised code is far slower, so it gets fewer cases. A prime keeps every low bit changing.
#if defined(__CUDACC_DEBUG__) || (defined(__clang__) && !defined(__OPTIMIZE__))
  constexpr unsigned thinning = 251;
#else
  constexpr unsigned thinning = 1;
#endif
  // On the emulator, only 8-bit pairs get all values, and only in optimised code.
  const Effort emulated{thinning == 1 ? 16 : 0, 1U << 13, thinning};
  check_cases<Function, Set, Word, Tuned::to_run>(is_emulated() ? emulated : Effort{32, samples, thinning});
}
} // namespace test::division

#endif
