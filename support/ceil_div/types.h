// The operand types, and the sets of pairs of them that tests range over.
#ifndef CCCL_CONFORM_CEIL_DIV_TYPES_H
#define CCCL_CONFORM_CEIL_DIV_TYPES_H

#include "../integers/types.h"

namespace test::division
{
using integers::Common;
using integers::StandardIntegers;
using integers::Types;

// NOLINTBEGIN(performance-enum-size): the underlying types are what is tested
enum class ScopedByte : unsigned char
{
};
enum class ScopedInt
{
};
enum class ScopedUnsignedLongLong : unsigned long long
{
};
enum PlainShort : short
{
};
enum PlainUnfixed
{
  largest_unfixed = 0x7fffffff
};

// An enumeration whose namespace has functions with the library's names, which an unqualified call would find.
namespace user
{
enum class Tile : int
{
};
template <class Other>
TEST_FUNC void ceil_div(Tile, Other) = delete;
template <class Other>
TEST_FUNC void ceil_div(Other, Tile) = delete;
TEST_FUNC void to_underlying(Tile) = delete;
} // namespace user
// NOLINTEND(performance-enum-size)
} // namespace test::division

template <>
inline constexpr int test::value_bits<test::division::PlainUnfixed> = 31;

namespace test::division
{

// Equal failures are reported for the earliest type, so the everyday ones come first.
using SignedTypes = integers::Joined<Types<int, long, long long, short, signed char>, integers::Signed128>;
using WideUnsignedTypes = integers::Joined<Types<unsigned, unsigned long, unsigned long long>, integers::Unsigned128>;

#ifdef __cpp_char8_t
using NarrowIntegers = StandardIntegers::With<char, wchar_t, char8_t, char16_t, char32_t>;
#else
using NarrowIntegers = StandardIntegers::With<char, wchar_t, char16_t, char32_t>;
#endif
using Integers = integers::Joined<NarrowIntegers, integers::Integers128>;

template <class List>
using WithEnums = typename List::template With<ScopedInt, ScopedByte, ScopedUnsignedLongLong, PlainShort, PlainUnfixed>;
using Enums = WithEnums<Types<>>;
using Operands = WithEnums<Integers>;
using NarrowOperands = WithEnums<NarrowIntegers>;

// Both signs of each width that arithmetic is done in, and of one that is promoted.
using Representatives = Types<int, unsigned, long long, unsigned long long, short, unsigned short>;

// The value bits of one pair's operands, and of their common type.
struct Shape
{
  int a;
  int b;
  int common;
};

// Every dividend type with every divisor type, over all their values.
template <class DividendTypes, class DivisorTypes = DividendTypes>
struct Pairs
{
  using Dividends = DividendTypes;
  using Divisors = DivisorTypes;
  static constexpr bool with_huge_divisors = true;

  template <class A, class B>
  static constexpr Shape shape{value_bits<A>, value_bits<B>, value_bits<Common<A, B>>};
};

// Whether A is signed and B reaches the top half of an unsigned common type. A formula that suits signed dividends
// overflows there and only there.
template <class A, class B>
inline constexpr bool has_huge_divisors =
    is_signed<A> && !is_signed<Common<A, B>> && value_bits<B> == value_bits<Common<A, B>>;

// The same pairs without their huge divisors. Those have tests of their own, so that a defect there hides nothing else.
template <class DividendTypes, class DivisorTypes = DividendTypes>
struct OrdinaryPairs : Pairs<DividendTypes, DivisorTypes>
{
  static constexpr bool with_huge_divisors = false;

  template <class A, class B>
  static constexpr Shape shape{value_bits<A>, value_bits<B> - (has_huge_divisors<A, B> ? 1 : 0),
                               value_bits<Common<A, B>>};
};

using HugeDivisorPairs =
    Pairs<SignedTypes::With<char, wchar_t>, WideUnsignedTypes::With<char32_t, wchar_t, ScopedUnsignedLongLong>>;

using NarrowHugeDivisorPairs =
    Pairs<Types<int, long, long long, short, signed char, char, wchar_t>,
          Types<unsigned, unsigned long, unsigned long long, char32_t, wchar_t, ScopedUnsignedLongLong>>;

// For builds with assertions, where each call is much more code: each sign and promotion on either side.
using AssertedPairs = OrdinaryPairs<Types<int, unsigned, long long, signed char, unsigned char>,
                                    Types<int, unsigned long, signed char, ScopedByte>>;

// For round_up and round_down at run time. A device compiler expands each 128-bit division, so it gets fewer pairs.
#if TEST_MODE_HOST
using RoundingPairs = Pairs<Operands>;
#else
using RoundingPairs = Pairs<Types<int, unsigned, long, unsigned long long, ScopedByte, widest_uint>,
                            Types<int, unsigned long, short, unsigned char, widest_int>>;
#endif

// Instantiates Claim<A, B> for each pair; the claim is made by its static assertions.
template <template <class, class> class Claim, class A, class Divisors>
inline constexpr bool holds_for_dividend = false;
template <template <class, class> class Claim, class A, class... B>
inline constexpr bool holds_for_dividend<Claim, A, Types<B...>> = ((sizeof(Claim<A, B>) != 0) && ...);

template <template <class, class> class Claim, class Dividends, class Divisors>
inline constexpr bool holds_for_all = false;
template <template <class, class> class Claim, class... A, class Divisors>
inline constexpr bool holds_for_all<Claim, Types<A...>, Divisors> = (holds_for_dividend<Claim, A, Divisors> && ...);
} // namespace test::division

#endif
