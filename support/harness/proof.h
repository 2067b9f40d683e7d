// States what a function must give for every input. The harness proves it of the emitted PTX; see
// docs/guide/proofs.md. Its other half is utils/cccl_conform/ptx/proof/record.py.
#ifndef CCCL_CONFORM_HARNESS_PROOF_H
#define CCCL_CONFORM_HARNESS_PROOF_H

#include "integer_type.h"

namespace test
{
// What a function gives beside its result.
enum class Second : unsigned char
{
  none,
  overflow,
  remainder
};
} // namespace test

#if !TEST_MODE_HOST && !TEST_HIP
namespace test
{
// All that passes between one claim and the prover. Each access is volatile, so the optimiser cannot use what it knows
// of the precondition or the right answer to shape the call, or the reverse.
class ProofRecord
{
public:
  static constexpr int most_operands = 4;

  struct Description
  {
    IntegerType operands[most_operands]; // with no bits where there is none
    IntegerType ranges[most_operands];   // the values that each may have
    IntegerType result;
    bool names_result; // the call has it as a template argument
    Second second;
  };

  enum Demand : unsigned char
  {
    nothing, // the precondition does not hold
    both_results,
    second_result,
    a_stop
  };

  template <class Claim>
  TEST_DEVICE TEST_INLINE void begin(const char* name)
  {
    constexpr Description about = Claim::description();
    constexpr unsigned long long operands = codes(about.operands) | (codes(about.ranges) << 32);
    constexpr unsigned long long results =
        code(about.result) | (about.names_result ? 0x100U : 0U) | (static_cast<unsigned>(about.second) << 16);
    asm volatile("// cccl-conform proof %0 %1" ::"n"(operands), "n"(results));
    name_ = name;
  }

  template <class T>
  TEST_DEVICE TEST_INLINE T operand(int index) const
  {
    const volatile Cell& cell = inputs_[index];
    if constexpr (sizeof(T) > 8)
      return static_cast<T>((widest_uint{cell.high} << 32 << 32) | cell.low);
    else
      return static_cast<T>(cell.low);
  }

  // `circumstance` says in words what sets these operands apart. Each one that has a wrong result is reported.
  TEST_DEVICE TEST_INLINE void demand(Demand demand, const char* circumstance)
  {
    demand_ = demand;
    circumstance_ = circumstance;
  }

  template <class Word>
  TEST_DEVICE TEST_INLINE void expect(int index, Word value)
  {
    store(expected_[index], value);
  }

  template <class Word>
  TEST_DEVICE TEST_INLINE void see(int index, Word value)
  {
    store(seen_[index], value);
  }

  TEST_DEVICE TEST_INLINE void end() { returned_ = 1; }

private:
  struct Cell
  {
    unsigned long long low;
    unsigned long long high;
  };

  TEST_DEVICE static constexpr unsigned long long code(IntegerType type)
  {
    return type.bits == 0 ? 0xff : (type.bits - 1U) | (type.is_signed ? 0x80U : 0U);
  }

  TEST_DEVICE static constexpr unsigned long long codes(const IntegerType (&types)[most_operands])
  {
    return code(types[0]) | (code(types[1]) << 8) | (code(types[2]) << 16) | (code(types[3]) << 24);
  }

  template <class Word>
  TEST_DEVICE TEST_INLINE static void store(volatile Cell& cell, Word value)
  {
    cell.low = static_cast<unsigned long long>(value);
    if constexpr (sizeof(Word) > 8)
      cell.high = static_cast<unsigned long long>(value >> 32 >> 32);
  }

  const char* volatile name_;
  const char* volatile circumstance_;
  volatile unsigned long long demand_;
  volatile unsigned long long returned_;
  volatile Cell inputs_[most_operands];
  volatile Cell expected_[2];
  volatile Cell seen_[2];
};

namespace detail
{
template <class Claim>
TEST_PROBE void claim(ProofRecord& record)
{
  Claim::state(record, typename Claim::Places());
}

// The harness proves each claim that a probe refers to.
template <class Claim>
TEST_DEVICE TEST_INLINE void submit()
{
  asm volatile("// %0" ::"l"(&claim<Claim>));
}

template <class Specification, class... Operands>
struct UsersClaim
{
  using Result = decltype(Specification::expected(Operands()...));
  static_assert(SameType<decltype(Specification::call(Operands()...)), Result>::value);

  static_assert(sizeof...(Operands) >= 1 && sizeof...(Operands) <= ProofRecord::most_operands,
                "a proof takes one to four operands");
  using Places = Count<sizeof...(Operands)>;

  TEST_DEVICE static constexpr ProofRecord::Description description()
  {
    return {{integer_type<Operands>...}, {integer_type<Operands>...}, integer_type<Result>, false, Second::none};
  }

  template <int... index>
  TEST_DEVICE TEST_INLINE static void state(ProofRecord& record, Indices<index...>)
  {
    record.begin<UsersClaim>(Specification::name);
    if (!Specification::precondition(record.operand<Operands>(index)...))
      return;
    record.expect(0, static_cast<WordFor<Result>>(Specification::expected(record.operand<Operands>(index)...)));
    record.demand(ProofRecord::both_results, "");
    record.see(0, static_cast<WordFor<Result>>(Specification::call(record.operand<Operands>(index)...)));
    record.end();
  }
};
} // namespace detail

// In a TEST_PROBE: for all operands of these integer types that meet `Specification::precondition`,
// `Specification::call` gives what `Specification::expected` does.
template <class Specification, class... Operands>
TEST_DEVICE TEST_INLINE void prove()
{
  detail::submit<detail::UsersClaim<Specification, Operands...>>();
}
} // namespace test
#endif

#endif
