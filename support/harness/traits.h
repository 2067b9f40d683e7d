// The few type traits that the checks need. They are our own, so that a broken library cannot bend a verdict.
#ifndef CCCL_CONFORM_HARNESS_TRAITS_H
#define CCCL_CONFORM_HARNESS_TRAITS_H

#include "platform.h"

namespace test
{
template <class A, class B>
inline constexpr bool is_same = false;
template <class A>
inline constexpr bool is_same<A, A> = true;

template <class T, class... Candidates>
inline constexpr bool is_one_of = (is_same<T, Candidates> || ...);

template <class T>
inline constexpr bool is_pointer = false;
template <class T>
inline constexpr bool is_pointer<T*> = true;

#if TEST_HAS_INT128
using widest_int = __int128_t;
using widest_uint = __uint128_t;
#else
using widest_int = long long;
using widest_uint = unsigned long long;
#endif

template <class T>
inline constexpr bool is_integer =
    is_one_of<T, char, signed char, unsigned char, wchar_t, char16_t, char32_t, short, unsigned short, int, unsigned,
              long, unsigned long, long long, unsigned long long, widest_int, widest_uint>;
#ifdef __cpp_char8_t
template <>
inline constexpr bool is_integer<char8_t> = true;
#endif

template <class T>
TEST_FUNC constexpr bool is_negative(T value)
{
  if constexpr (T(-1) < T(1))
    return value < T(0);
  else
    return false;
}

template <int... index>
struct Indices
{
};

// Derives from the Indices below `count`.
template <int count, int... index>
struct Count : Count<count - 1, count - 1, index...>
{
};
template <int... index>
struct Count<0, index...> : Indices<index...>
{
};

// Fails with both types spelt out in the compiler's message.
template <class Seen, class Expected>
struct SameType
{
  static_assert(is_same<Seen, Expected>, "the type is not the required one");
  static constexpr bool value = is_same<Seen, Expected>;
};
} // namespace test

#endif
