// Writes down the values of a failed check, on host and device alike. ptxas compiles this again for every kernel, so
// it only copies bytes; the harness turns them into numbers.
#ifndef CCCL_CONFORM_HARNESS_MESSAGE_H
#define CCCL_CONFORM_HARNESS_MESSAGE_H

#include "../demangle.h"
#include "protocol.h"
#include "traits.h"

namespace test
{
// Wrap an integer in this to have a message show it in hexadecimal.
struct Hex
{
  unsigned long long bits;
};

template <class T>
TEST_FUNC constexpr Hex hex(T value)
{
  return {static_cast<unsigned long long>(value) & (~0ULL >> (sizeof(T) < 8 ? 64 - 8 * sizeof(T) : 0))};
}

// A value whose type is only known at run time. It compares by its bits, so a NaN equals itself.
struct TypedBits
{
  unsigned long long bits;
  int size;
  char kind; // s, u, f or o: signed, unsigned, floating-point or any other object

  TEST_FUNC constexpr bool operator==(const TypedBits& other) const { return bits == other.bits; }
};

namespace detail
{
struct Object
{
  const void* address;
  int size;
};

// Maps a value to one of a few small types, so that many checks share the code that reports them.
TEST_FUNC inline const char* simplified(const char* text)
{
  return text;
}

template <class T>
TEST_FUNC auto simplified(const T& value)
{
  if constexpr (is_same<T, bool>)
    return value ? "true" : "false";
  else if constexpr (is_one_of<T, Text, Hex, TypedBits, float, double, widest_int, widest_uint>)
    return value;
  else if constexpr (__is_enum(T))
    return simplified(static_cast<__underlying_type(T)>(value));
  else if constexpr (is_pointer<T>)
    return Hex{reinterpret_cast<unsigned long long>(value)};
  else if constexpr (!is_integer<T>)
    return Object{const_cast<const char*>(&reinterpret_cast<const volatile char&>(value)), sizeof(T)};
  else if constexpr (T(-1) < T(1))
    return static_cast<long long>(value);
  else
    return static_cast<unsigned long long>(value);
}

// With `kind` 0, text of at most `size` characters. Otherwise \1, the kind, two letters from 'a' for each byte, and \2.
TEST_FUNC TEST_NOINLINE inline int append(char* message, int end, const void* data, int size, char kind)
{
  constexpr int last = message_capacity - 6;
  const auto* bytes = static_cast<const unsigned char*>(data);
  if (end >= last)
    return end;
  if (kind != 0)
  {
    message[end++] = '\1';
    message[end++] = kind;
  }
#if TEST_DEVICE_PASS
#  pragma unroll 1
#endif
  for (; size != 0 && end < last && (kind != 0 || *bytes != 0); --size, ++bytes)
  {
    message[end++] = static_cast<char>(kind != 0 ? 'a' + (*bytes >> 4) : *bytes);
    if (kind != 0)
      message[end++] = static_cast<char>('a' + (*bytes & 15));
  }
  if (kind != 0)
    message[end++] = '\2';
  message[end] = '\0';
  return end;
}

template <class T>
TEST_FUNC int append(char* message, int end, const T& part)
{
  if constexpr (is_same<T, const char*>)
    return append(message, end, part, message_capacity, 0);
  else if constexpr (is_same<T, Text>)
    return append(message, end, part.data, part.size, 0);
  else if constexpr (is_same<T, Object>)
    return append(message, end, part.address, part.size, 'o');
  else if constexpr (is_same<T, TypedBits>)
    return append(message, end, &part.bits, part.size, part.kind);
  else if constexpr (is_integer<T>)
    return append(message, end, &part, sizeof part, T(-1) < T(1) ? 's' : 'u');
  else
    return append(message, end, &part, sizeof part, is_same<T, Hex> ? 'x' : 'f');
}
} // namespace detail
} // namespace test

#endif
