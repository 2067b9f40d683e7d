// Judges device code without a GPU: with constant inputs the optimiser computes the results, and the harness reads
// them from the PTX.
#ifndef CCCL_CONFORM_HARNESS_FOLDED_H
#define CCCL_CONFORM_HARNESS_FOLDED_H

#include "traits.h"

#if !TEST_MODE_HOST
namespace test
{
class Folded
{
public:
  // One case: `seen` was computed from `a` and `b`.
  template <class Seen, class Expected, class A, class B>
  TEST_DEVICE TEST_INLINE void check(Seen seen, Expected expected, A a, B b)
  {
    const bool wrong = static_cast<widest_uint>(seen) != static_cast<widest_uint>(expected);
    if (wrong && mismatches_ == 0)
    {
      seen_ = static_cast<widest_uint>(seen);
      expected_ = static_cast<widest_uint>(expected);
      a_ = static_cast<widest_uint>(a);
      b_ = static_cast<widest_uint>(b);
      types_ = describe<A>() * 256 + describe<B>();
    }
    // Arithmetic, not a branch: a result that is undefined must leave the count undefined too.
    mismatches_ += static_cast<unsigned>(wrong);
    ++cases_;
  }

  // Counts another tally's cases after its own.
  TEST_DEVICE TEST_INLINE void add(const Folded& later)
  {
    const unsigned cases = cases_ + later.cases_;
    const unsigned mismatches = mismatches_ + later.mismatches_;
    if (mismatches_ == 0)
      *this = later;
    cases_ = cases;
    mismatches_ = mismatches;
  }

  // Leaves the tally in the PTX, or for HIP in the IR, as a comment. Call it last.
  TEST_DEVICE TEST_INLINE void report() const
  {
#  if TEST_HIP && TEST_DEVICE_PASS
    asm volatile("; cccl-conform folded %0 %1 %2 %3 %4 %5 %6 %7 %8 %9 %10" ::"v"(cases_), "v"(mismatches_), "v"(types_),
                 "v"(low(seen_)), "v"(high(seen_)), "v"(low(expected_)), "v"(high(expected_)), "v"(low(a_)),
                 "v"(high(a_)), "v"(low(b_)), "v"(high(b_)));
#  elif !TEST_HIP
    asm volatile("// cccl-conform folded %0 %1 %2 %3 %4 %5 %6 %7 %8 %9 %10" ::"r"(cases_), "r"(mismatches_),
                 "r"(types_), "l"(low(seen_)), "l"(high(seen_)), "l"(low(expected_)), "l"(high(expected_)),
                 "l"(low(a_)), "l"(high(a_)), "l"(low(b_)), "l"(high(b_)));
#  endif
  }

private:
  // Twice the size in bytes, plus one if signed.
  template <class T>
  TEST_DEVICE static constexpr unsigned describe()
  {
    if constexpr (__is_enum(T))
      return describe<__underlying_type(T)>();
    else
      return 2 * sizeof(T) + (T(-1) < T(1) ? 1 : 0);
  }
  TEST_DEVICE static unsigned long long low(widest_uint value) { return static_cast<unsigned long long>(value); }
  TEST_DEVICE static unsigned long long high(widest_uint value) { return low(value >> 32 >> 32); }

  unsigned cases_ = 0;
  unsigned mismatches_ = 0;
  unsigned types_ = 0;
  widest_uint seen_ = 0;
  widest_uint expected_ = 0;
  widest_uint a_ = 0;
  widest_uint b_ = 0;
};
} // namespace test
#endif

#endif
