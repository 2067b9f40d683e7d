// The oracles, domains and types of the integer functions in <cuda/numeric>.
#ifndef CCCL_CONFORM_INTEGERS_NUMERIC_H
#define CCCL_CONFORM_INTEGERS_NUMERIC_H

#include "drivers.h"

namespace test::integers
{
struct Sum : Function
{
  template <class Word>
  TEST_ORACLE static Number<Word> exact(const Call<Word>& call)
  {
    return call.a + call.b;
  }

  // Where the result reaches a limit of its type.
  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    in.at[0] = near_limit<Word>(call.result, noise) - in.at[1];
  }
};

struct Difference : Function
{
  template <class Word>
  TEST_ORACLE static Number<Word> exact(const Call<Word>& call)
  {
    return call.a - call.b;
  }

  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    in.at[0] = near_limit<Word>(call.result, noise) + in.at[1];
  }
};

struct Product : Function
{
  template <class Word>
  TEST_ORACLE static Number<Word> exact(const Call<Word>& call)
  {
    return product(call.a, call.b);
  }

  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    if (call.b.is_zero())
      return;
    const Word factor = (ones<Word>(call.result.bits) / call.b.magnitude()) + (noise % 2);
    in.at[0] = call.a.is_negative() ? 0 - factor : factor;
  }
};

struct Quotient : Function
{
  template <class Word>
  TEST_ORACLE static Number<Word> exact(const Call<Word>& call)
  {
    return quotient(call.a, call.b);
  }

  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    in.at[0] = (near_limit<Word>(call.result, noise) * in.at[1]) + (noise / 8 % 3) - 1;
  }
};

struct Conversion : Function
{
  template <class Word>
  TEST_ORACLE static Number<Word> exact(const Call<Word>& call)
  {
    return call.a;
  }
};

// The exact result cut to its type, and whether that changed it.
template <class Operation>
struct Truncating : Operation
{
  static constexpr Second second = Second::overflow;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    if (is_same<Operation, Quotient> && call.b.is_zero())
      return outside_domain(call);
    const Number<Word> exact = Operation::exact(call);
    return {exact.low, !exact.fits(call.result)};
  }
};

// The value of its type that is nearest to the exact result, and whether the two differ.
template <class Operation>
struct Saturating : Operation
{
  static constexpr Second second = Second::overflow;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    if (is_same<Operation, Quotient> && call.b.is_zero())
      return outside_domain(call);
    const Number<Word> exact = Operation::exact(call);
    const Word most = ones<Word>(call.result.bits);
    const Word least = call.result.is_signed ? ~most : 0;
    const bool fits = exact.fits(call.result);
    return {fits ? exact.low : exact.is_negative() ? least : most, !fits};
  }
};

template <class A, class B>
using ToCommon = Types<Signature<Common<A, B>, A, B>>;

template <class Results>
struct ToNamed
{
  template <class A, class B, class... R>
  TEST_FUNC static Types<Signature<Named<R>, A, B>...> with(Types<R...>);

  template <class A, class B>
  using From = decltype(with<A, B>(Results()));
};

// Each result type with each two operand types.
template <class List>
using Triples = ForPairs<ToNamed<List>::template From, List>;

// One of the four operations whose operands and result each have any integer type.
template <class Operation>
struct Overflowing : Truncating<Operation>
{
  // Mixed signs, and each of narrower, as wide and wider.
  using Few = Triples<Types<int, unsigned, long, unsigned char>>;
  using Signatures = Joined<ForPairs<ToCommon, AllIntegers>, Few>;

  static constexpr bool domain_ignores_result = true;

  template <class Word>
  TEST_ORACLE static int circumstance(const Call<Word>& call)
  {
    const bool is_signed = call.result.is_signed;
    const bool is_mixed = call.type_of_a.is_signed != is_signed || call.type_of_b.is_signed != is_signed;
    if (!is_mixed)
      return 0;
    const bool overflows = Truncating<Operation>::expected(call).second != 0;
    return 1 + (call.a.is_negative() ? 1 : 0) + (call.b.is_negative() ? 2 : 0) + (overflows ? 4 : 0);
  }

  TEST_ORACLE static const char* describe(int circumstance)
  {
    return circumstance == 0   ? ""
           : circumstance == 1 ? "of mixed types, no operand negative, in range"
           : circumstance == 2 ? "of mixed types, the first operand negative, in range"
           : circumstance == 3 ? "of mixed types, the second operand negative, in range"
           : circumstance == 4 ? "of mixed types, both operands negative, in range"
           : circumstance == 5 ? "of mixed types, no operand negative, out of range"
           : circumstance == 6 ? "of mixed types, the first operand negative, out of range"
           : circumstance == 7 ? "of mixed types, the second operand negative, out of range"
                               : "of mixed types, both operands negative, out of range";
  }
};

struct AddOverflow : Overflowing<Sum>
{
  static constexpr const char* name = "cuda::add_overflow";
  using Proved = Signatures;
};

struct SubOverflow : Overflowing<Difference>
{
  static constexpr const char* name = "cuda::sub_overflow";
  using Proved = Signatures;
};

struct MulOverflow : Overflowing<Product>
{
  static constexpr const char* name = "cuda::mul_overflow";
  using Proved = Joined<ForPairs<ToCommon, UpTo64Bits>, Few>;
};

struct DivOverflow : Overflowing<Quotient>
{
  static constexpr const char* name = "cuda::div_overflow";
  using Proved = Joined<ForPairs<ToCommon, UpTo64Bits>, Few>;
};

// Its form with an output parameter promises no value on overflow.
struct DivOverflowInto : DivOverflow
{
  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    Answer<Word> answer = DivOverflow::expected(call);
    if (answer.second != 0)
      answer.owed = Owed::second_result;
    return answer;
  }
};

struct SaturatingAddOverflow : Saturating<Sum>
{
  static constexpr const char* name = "cuda::saturating_add_overflow";
  using Signatures = ForEach<Binary, AllIntegers>;
  using Proved = Signatures;
};

struct SaturatingSubOverflow : Saturating<Difference>
{
  static constexpr const char* name = "cuda::saturating_sub_overflow";
  using Signatures = ForEach<Binary, AllIntegers>;
  using Proved = Signatures;
};

struct SaturatingMulOverflow : Saturating<Product>
{
  static constexpr const char* name = "cuda::saturating_mul_overflow";
  using Signatures = ForEach<Binary, AllIntegers>;
  using Proved = ForEach<Binary, StandardIntegers>;
};

struct SaturatingDivOverflow : Saturating<Quotient>
{
  static constexpr const char* name = "cuda::saturating_div_overflow";
  using Signatures = ForEach<Binary, AllIntegers>;
  using Proved = ForEach<Binary, StandardIntegers>;
};

template <class From, class To>
using Cast = Types<Signature<Named<To>, From>>;

struct OverflowCast : Truncating<Conversion>
{
  static constexpr const char* name = "cuda::overflow_cast";
  using Signatures = ForPairs<Cast, AllIntegers>;
  using Proved = Signatures;
};

struct SaturatingOverflowCast : Saturating<Conversion>
{
  static constexpr const char* name = "cuda::saturating_overflow_cast";
  using Signatures = ForPairs<Cast, AllIntegers>;
  using Proved = Signatures;
};

// Its overflow is an exception on the host, and a trap on the device.
struct Narrow : OverflowCast
{
  static constexpr const char* name = "cuda::narrow";
  static constexpr bool stops_on_overflow = true;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    const bool fits = call.a.fits(call.result);
    return {call.a.low, !fits, fits ? Owed::both_results : Owed::second_result};
  }
};

struct NarrowCast : Function
{
  static constexpr const char* name = "cuda::narrow_cast";
  using Signatures = ForPairs<Cast, AllIntegers>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return {call.a.low};
  }
};
} // namespace test::integers

#endif
