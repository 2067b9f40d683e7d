// The oracles, domains and types of the integer functions in <cuda/cmath>. Those of ceil_div and its two companions
// come along, so that the tests of all of them batch together.
#ifndef CCCL_CONFORM_INTEGERS_CMATH_H
#define CCCL_CONFORM_INTEGERS_CMATH_H

#include "../ceil_div/compile_time.h"
#include "../ceil_div/constants.h"
#include "../ceil_div/functions.h"
#include "../ceil_div/run_time.h"
#include "drivers.h"

namespace test::integers
{
template <class T>
using ToInt = Types<Signature<int, T>>;
template <class T>
using ToBool = Types<Signature<bool, T>>;

// Of a value above 0, rounded down.
template <class Word>
TEST_ORACLE int binary_logarithm(Word value)
{
  int result = 0;
  for (int step = word_bits<Word> / 2; step != 0; step /= 2)
  {
    const bool is_longer = value >> step != 0;
    value = is_longer ? value >> step : value;
    result += is_longer ? step : 0;
  }
  return result;
}

// How many of 1, 10, 100 and so on are at most `value`.
template <class Word>
TEST_ORACLE Word powers_of_ten_up_to(Word value)
{
  Word count = value >= 1 ? 1 : 0;
  for (Word power = 1; power <= ~Word{0} / 10; power *= 10)
    count += value >= power * 10 ? 1 : 0;
  return count;
}

struct Logarithm : OfNonNegative
{
  using Signatures = ForEach<ToInt, AllIntegers>;
  using Proved = Signatures;
};

struct Ilog2 : Logarithm
{
  static constexpr const char* name = "cuda::ilog2";

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return call.a.is_positive() ? Answer<Word>{Word(binary_logarithm(call.a.low))} : outside_domain(call);
  }
};

struct CeilIlog2 : Logarithm
{
  static constexpr const char* name = "cuda::ceil_ilog2";

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    if (!call.a.is_positive())
      return outside_domain(call);
    return {call.a.low == 1 ? 0 : Word(binary_logarithm(call.a.low - 1) + 1)};
  }
};

struct DecimalLogarithm : Logarithm
{
  // At each power of ten, and beside it.
  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    Word power = 1;
    for (unsigned left = noise / 3 % ((call.type_of_a.bits * 3 / 10) + 1); left != 0; --left)
      power *= 10;
    in.at[0] = power + (noise % 3) - 1;
  }
};

struct Ilog10 : DecimalLogarithm
{
  static constexpr const char* name = "cuda::ilog10";

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return call.a.is_positive() ? Answer<Word>{powers_of_ten_up_to(call.a.low) - 1} : outside_domain(call);
  }
};

struct CeilIlog10 : DecimalLogarithm
{
  static constexpr const char* name = "cuda::ceil_ilog10";

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return call.a.is_positive() ? Answer<Word>{powers_of_ten_up_to(call.a.low - 1)} : outside_domain(call);
  }
};

struct IsPowerOfTwo : OfNonNegative
{
  static constexpr const char* name = "cuda::is_power_of_two";
  using Signatures = ForEach<ToBool, AllIntegers>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    if (!call.a.is_positive())
      return outside_domain(call);
    return {call.a.low == Word{1} << binary_logarithm(call.a.low)};
  }
};

struct PrevPowerOfTwo : OfNonNegative
{
  static constexpr const char* name = "cuda::prev_power_of_two";
  using Signatures = ForEach<Unary, AllIntegers>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return call.a.is_positive() ? Answer<Word>{Word{1} << binary_logarithm(call.a.low)} : outside_domain(call);
  }
};

struct NextPowerOfTwo : OfNonNegative
{
  static constexpr const char* name = "cuda::next_power_of_two";
  using Signatures = ForEach<Unary, AllIntegers>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    if (!call.a.is_positive() || call.a.low > Word{1} << (call.result.bits - 1))
      return outside_domain(call);
    return {call.a.low == 1 ? 1 : Word{2} << binary_logarithm(call.a.low - 1)};
  }
};

struct Neg : Function
{
  static constexpr const char* name = "cuda::neg";
  using Signatures = ForEach<Unary, AllIntegers>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return {call.a.negated_if(true).low};
  }
};

template <class Signed, class Unsigned>
using ToUnsigned = Types<Signature<Unsigned, Signed>, Signature<Unsigned, Unsigned>>;

struct Uabs : Function
{
  static constexpr const char* name = "cuda::uabs";
  using Signatures = Joined<ToUnsigned<int, unsigned>, ToUnsigned<long, unsigned long>,
                            ToUnsigned<long long, unsigned long long>, ToUnsigned<short, unsigned short>,
                            ToUnsigned<signed char, unsigned char>, ForPairs<ToUnsigned, Signed128, Unsigned128>>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return {call.a.magnitude()};
  }
};

struct Isqrt : OfNonNegative
{
  static constexpr const char* name = "cuda::isqrt";
  using Signatures = ForEach<Unary, AllIntegers>;
  using Proved = ForEach<Unary, UpTo16Bits>;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    Word root = 0;
    for (int bit = (call.result.bits - 1) / 2; bit >= 0; --bit)
    {
      const Word larger = root | (Word{1} << bit);
      root = larger * larger <= call.a.low ? larger : root;
    }
    return {root};
  }

  // At a square, and beside it.
  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    const Word root = expected(call).result;
    in.at[0] = (root * root) + (noise % 3) - 1;
  }
};

template <class Base, class Exponent>
using Power = Types<Signature<Base, Base, Exponent>>;

struct Ipow : Function
{
  static constexpr const char* name = "cuda::ipow";
  using Signatures = ForPairs<Power, AllIntegers>;
  using Proved = Types<>;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    const bool is_small = call.a.magnitude() <= 1;
    // For 1 and -1 the documentation's 0 is not the power, so neither is demanded.
    if (call.b.is_negative())
      return is_small ? outside_domain(call) : Answer<Word>{0};
    if (is_small)
      return {call.b.is_zero() || (call.a.is_negative() && call.b.low % 2 == 0) ? 1 : call.a.low};
    if (call.b.low > call.result.bits)
      return outside_domain(call);
    Number<Word> power{1, 0};
    for (int step = 0; step != static_cast<int>(call.b.low); ++step)
    {
      power = product(power, call.a);
      if (!power.fits(call.result))
        return outside_domain(call);
    }
    return {power.low};
  }

  // At a small base, often a power of two, and an exponent with which the result just fits.
  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    const int length = 1 + static_cast<int>(noise / 4 % 6);
    const Word base = (Word{1} << length) | (noise % 2 == 0 ? 0 : in.at[1] & ones<Word>(length));
    in.at[0] = call.a.is_negative() ? 0 - base : base;
    in.at[1] =
        noise % 4 < 2 ? call.result.bits / (length + noise % 2) : call.a.magnitude() % (call.result.bits / length);
  }

  template <class Word>
  TEST_ORACLE static int circumstance(const Call<Word>& call)
  {
    const Word top_bit = Word{1} << (call.result.width() - 1);
    return (expected(call).result & ones<Word>(call.result.width())) == top_bit ? 1 : 0;
  }

  TEST_ORACLE static const char* describe(int circumstance)
  {
    return circumstance == 1 ? "whose result is the top bit of its type alone" : "";
  }
};

struct MulHiOfAnySign : Function
{
  static constexpr const char* name = "cuda::mul_hi";
  using Narrower = Types<int, long, long long, short, signed char>;
  using Signatures = ForEach<Binary, Joined<Narrower, Signed128>>;
  using Proved = ForEach<Binary, Narrower>;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    if (call.result.width() < word_bits<Word>)
      return {(call.a.low * call.b.low) >> call.result.width()};
    // The bits of a negative factor are 2^word_bits too much.
    const Word excess = (call.a.is_negative() ? call.b.low : 0) + (call.b.is_negative() ? call.a.low : 0);
    return {high_product(call.a.low, call.b.low) - excess};
  }
};

struct MulHi : MulHiOfAnySign
{
  using Signatures = ForEach<Binary, AllIntegers>;
  using Proved = Signatures;

  TEST_FUNC static constexpr Role role(int /*operand*/) { return Role::non_negative; }
};

// The dividend's type may not hold more than the divisor's.
template <class Dividend, class Divisor>
using FastDivision =
    Kept<Signature<Common<Dividend, Divisor>, Dividend, Divisor>, value_bits<Dividend> <= value_bits<Divisor>>;

// Two types with the same values are tried apart. Some releases reject them, which would hide all other results.
template <class Dividend, class Divisor>
using FastDivisionOfUnlike = Kept<Signature<Common<Dividend, Divisor>, Dividend, Divisor>,
                                  is_same<Dividend, Divisor> || (value_bits<Dividend> < value_bits<Divisor>)>;

// The quotient and the remainder, for a divisor from `least` on.
template <unsigned least = 1>
struct FastModDiv : OfNonNegative
{
  static constexpr const char* name = least == 1 ? "cuda::fast_mod_div" : "cuda::fast_mod_div<T, true>";
  static constexpr Second second = Second::remainder;
  using Signatures = ForPairs<FastDivisionOfUnlike, StandardIntegers>;
  using Twins =
      Joined<FastDivision<long, long long>, FastDivision<long long, long>,
             FastDivision<unsigned long, unsigned long long>, FastDivision<unsigned long long, unsigned long>>;
  using Signatures128 = ForPairs<FastDivision, EachWidth, Integers128>;
  using Proved = ForPairs<FastDivision, Types<signed char, unsigned char>>;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return call.b.low < least ? outside_domain(call) : Answer<Word>{call.a.low / call.b.low, call.a.low % call.b.low};
  }

  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>& call, unsigned noise)
  {
    // The error of a multiplier grows with the dividend.
    if (noise % 2 == 0)
      in.at[0] = ones<Word>(call.type_of_a.bits);
    aim_at_multiple(in, noise);
  }

  template <class Word>
  TEST_ORACLE static int circumstance(const Call<Word>& call)
  {
    if (call.result.width() > call.type_of_b.width())
      return 1;
    const bool is_power = (call.b.low & (call.b.low - 1)) == 0;
    return is_power && call.b.low > ones<Word>(call.type_of_a.width()) ? 2 : 0;
  }

  TEST_ORACLE static const char* describe(int circumstance)
  {
    return circumstance == 1   ? "of two types whose common type is wider than both"
           : circumstance == 2 ? "by a power of two that is wider than the dividend"
                               : "";
  }
};
} // namespace test::integers

#endif
