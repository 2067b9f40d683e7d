// The operand types, and the sets of pairs of them that tests range over.
#ifndef CCCL_CONFORM_CEIL_DIV_TYPES_H
#define CCCL_CONFORM_CEIL_DIV_TYPES_H

#include "../harness/traits.h"

// CCCL 2.8 takes what its own is_integral accepts, and under NVRTC that leaves out the 128-bit extension.
#if TEST_HAS_INT128 && !(TEST_MODE_NVRTC && defined(CCCL_VERSION) && CCCL_VERSION < 3000000)
#  define TEST_DIVISION_HAS_INT128 1
#else
#  define TEST_DIVISION_HAS_INT128 0
#endif

namespace test::division
{
template <class... T>
struct Types
{
  static constexpr int size = sizeof...(T);

  template <class... More>
  using With = Types<T..., More...>;
};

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

// Equal failures are reported for the earliest type, so the everyday ones come first.
#if TEST_DIVISION_HAS_INT128
using SignedTypes = Types<int, long, long long, short, signed char, __int128_t>;
using WideUnsignedTypes = Types<unsigned, unsigned long, unsigned long long, __uint128_t>;
template <class List>
using WithInt128 = typename List::template With<__int128_t, __uint128_t>;
#else
using SignedTypes = Types<int, long, long long, short, signed char>;
using WideUnsignedTypes = Types<unsigned, unsigned long, unsigned long long>;
template <class List>
using WithInt128 = List;
#endif

using StandardIntegers = Types<int, unsigned, long, unsigned long, long long, unsigned long long, short, unsigned short,
                               signed char, unsigned char>;
#ifdef __cpp_char8_t
using Integers = WithInt128<StandardIntegers::With<char, wchar_t, char8_t, char16_t, char32_t>>;
#else
using Integers = WithInt128<StandardIntegers::With<char, wchar_t, char16_t, char32_t>>;
#endif

template <class List>
using WithEnums = typename List::template With<ScopedInt, ScopedByte, ScopedUnsignedLongLong, PlainShort, PlainUnfixed>;
using Enums = WithEnums<Types<>>;
using Operands = WithEnums<Integers>;

// Both signs of each width that arithmetic is done in, and of one that is promoted.
using Representatives = Types<int, unsigned, long long, unsigned long long, short, unsigned short>;

template <class T, bool = __is_enum(T)>
struct Underlying
{
  using type = T;
};
template <class T>
struct Underlying<T, true>
{
  using type = __underlying_type(T);
};
template <class T>
using Integer = typename Underlying<T>::type;

template <class A, class B>
using Common = decltype(true ? Integer<A>() : Integer<B>());

template <class T>
inline constexpr bool is_signed = Integer<T>(-1) < Integer<T>(1);

// The bits of T's largest value.
template <class T>
inline constexpr int value_bits = 8 * static_cast<int>(sizeof(T)) - (is_signed<T> ? 1 : 0);
template <>
inline constexpr int value_bits<PlainUnfixed> = 31;

template <class... A, class... B>
TEST_FUNC Types<A..., B...> operator+(Types<A...>, Types<B...>);

template <class T, bool keep>
struct Kept : Types<>
{
};
template <class T>
struct Kept<T, true> : Types<T>
{
};

template <int bits, class... T>
TEST_FUNC auto keep_having(Types<T...>) -> decltype((Types<>() + ... + Kept<T, value_bits<T> == bits>()));

// The types of a list that have this many value bits.
template <int bits, class List>
using Having = decltype(keep_having<bits>(List()));

template <class Wanted, class... T>
TEST_FUNC constexpr int position(Types<T...>)
{
  int index = 0;
  static_cast<void>(((is_same<Wanted, T> || (++index, false)) || ...));
  return index;
}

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
  static constexpr int size = Dividends::size * Divisors::size;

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
  template <class A, class B>
  static constexpr Shape shape{value_bits<A>, value_bits<B> - (has_huge_divisors<A, B> ? 1 : 0),
                               value_bits<Common<A, B>>};
};

using HugeDivisorPairs =
    Pairs<SignedTypes::With<char, wchar_t>, WideUnsignedTypes::With<char32_t, wchar_t, ScopedUnsignedLongLong>>;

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
