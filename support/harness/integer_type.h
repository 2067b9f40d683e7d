// An integer type as data, so that one piece of code can serve all of them.
#ifndef CCCL_CONFORM_HARNESS_INTEGER_TYPE_H
#define CCCL_CONFORM_HARNESS_INTEGER_TYPE_H

#include "traits.h"

namespace test
{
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

template <class T>
inline constexpr bool is_signed = Integer<T>(-1) < Integer<T>(0);

// The bits of T's largest value.
template <class T>
inline constexpr int value_bits = (8 * static_cast<int>(sizeof(T))) - (is_signed<T> ? 1 : 0);
template <>
inline constexpr int value_bits<bool> = 1;

// The numbers below 2^bits, from -2^bits on if it is signed, and else from 0.
struct IntegerType
{
  unsigned char bits;
  bool is_signed;

  TEST_FUNC constexpr int width() const { return bits + (is_signed ? 1 : 0); }
};

template <class T>
inline constexpr IntegerType integer_type{value_bits<T>, is_signed<T>};

template <int bytes>
struct UnsignedOfSize
{
  using type = unsigned;
};
template <>
struct UnsignedOfSize<8>
{
  using type = unsigned long long;
};
template <>
struct UnsignedOfSize<16>
{
  using type = widest_uint;
};

// The least unsigned type, of 32 bits or more, that has the bits of each of these.
template <class... T>
using WordFor = typename UnsignedOfSize<((sizeof(T) > 8) || ...)   ? 16
                                        : ((sizeof(T) > 4) || ...) ? 8
                                                                   : 4>::type;
} // namespace test

#endif
