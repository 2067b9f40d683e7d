// Gives ceil_div, round_up and round_down to the drivers of integer functions, for a set of pairs of types.
#ifndef CCCL_CONFORM_CEIL_DIV_RUN_TIME_H
#define CCCL_CONFORM_CEIL_DIV_RUN_TIME_H

#include "../integers/claims.h"
#include "../integers/sweep.h"
#include "oracle.h"
#include "types.h"

namespace test::division
{
template <class Formula, bool with_huge_divisors>
struct DivisionOracle : integers::OfNonNegative
{
  using TypeNames = Operands;

  template <class Word>
  TEST_ORACLE static integers::Answer<Word> expected(const integers::Call<Word>& call)
  {
    const Word most = ones<Word>(call.result.bits);
    const bool is_huge = call.type_of_a.is_signed && !call.result.is_signed && call.b.low > most / 2;
    if (call.b.is_zero() || (is_huge && !with_huge_divisors))
      return outside_domain(call);
    const Answer<Word> answer = Formula::expected(call.a.low, call.b.low);
    if (Formula::can_overflow && (answer.overflows || answer.result > most))
      return outside_domain(call);
    return {answer.result};
  }

  template <class Word>
  TEST_FUNC static constexpr void aim(integers::Operands<Word>& in, const integers::Call<Word>&, unsigned noise)
  {
    aim_at_multiple(in, noise);
  }
};

template <class A, class B>
using Division = Types<integers::Signature<Common<A, B>, A, B>>;

template <class Function, class Set>
struct Subject : DivisionOracle<typename Function::Formula, Set::with_huge_divisors>
{
  using Oracle = DivisionOracle<typename Function::Formula, Set::with_huge_divisors>;
  using Signatures = integers::ForPairs<Division, typename Set::Dividends, typename Set::Divisors>;
  using Proved = Signatures;
  static constexpr const char* name = Function::name();

  template <class Result, class A, class B>
  TEST_FUNC TEST_INLINE static Wide call(A a, B b)
  {
    return Function::call(a, b);
  }
};

// All values of 8-bit pairs; boundaries and seeded samples of the others. The emulator takes the 8-bit pairs like those.
template <class Function, class Set>
TEST_FUNC void check_at_run_time()
{
  const bool is_brief = is_emulated();
  integers::sweep<Subject<Function, Set>>(
      0, {is_brief ? 0 : 16, integers::Boundaries::many, true, is_brief ? 128U : 4096U});
}

// For a GPU: all values of the pairs that fit in 32 bits together; boundaries and `samples` of each other pair.
template <class Function, class Set>
TEST_FUNC void sweep(uint64_t samples = uint64_t{1} << 32)
{
  // A prime keeps every low bit changing.
  constexpr unsigned thinning = is_optimised ? 1 : 251;
  // On the emulator, only 8-bit pairs get all values, and only in optimised code.
  const int exhaustive_bits = !is_emulated() ? 32 : is_optimised ? 16 : 0;
  integers::sweep<Subject<Function, Set>>(
      0, {exhaustive_bits, integers::Boundaries::many, true, is_emulated() ? 1U << 13 : samples, thinning});
}

#if !TEST_MODE_HOST
// In a TEST_PROBE.
template <class Function, class Set>
TEST_DEVICE TEST_INLINE void prove()
{
  integers::prove<Subject<Function, Set>>();
}
#endif
} // namespace test::division

#endif
