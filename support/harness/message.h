// Turns the values of a failed check into text, without a library, on host and device alike.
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

namespace detail
{
// One value with its type erased, so that a single function formats every message.
struct Value
{
  enum Kind : int
  {
    text,
    bytes,
    positive,
    negative,
    hexadecimal,
    float32,
    float64
  };

  Kind kind;
  unsigned long long low;  // the magnitude, the bits, or the address of text and bytes
  unsigned long long high; // the rest of a 128-bit magnitude, or the length of text and bytes
};

TEST_FUNC inline Value erase(const char* text)
{
  return {Value::text, reinterpret_cast<unsigned long long>(text), ~0ULL};
}

template <class T>
TEST_FUNC Value erase(const T& value)
{
  if constexpr (is_same<T, bool>)
    return erase(value ? "true" : "false");
  else if constexpr (is_same<T, Text>)
    return {Value::text, reinterpret_cast<unsigned long long>(value.data), static_cast<unsigned>(value.size)};
  else if constexpr (is_same<T, Hex>)
    return {Value::hexadecimal, value.bits, 0};
  else if constexpr (__is_enum(T))
    return erase(static_cast<__underlying_type(T)>(value));
  else if constexpr (is_pointer<T>)
    return {Value::hexadecimal, reinterpret_cast<unsigned long long>(value), 0};
  else if constexpr (is_integer<T>)
  {
    const bool negative = is_negative(value);
    const widest_uint magnitude = negative ? 0 - static_cast<widest_uint>(value) : static_cast<widest_uint>(value);
    return {negative ? Value::negative : Value::positive, static_cast<unsigned long long>(magnitude),
            static_cast<unsigned long long>(magnitude >> 32 >> 32)};
  }
  else
  {
    constexpr Value::Kind kind = is_same<T, float>    ? Value::float32
                                 : is_same<T, double> ? Value::float64
                                                      : Value::bytes;
    return {kind, reinterpret_cast<unsigned long long>(&value), sizeof(T)};
  }
}

class Message
{
public:
  TEST_FUNC explicit Message(char* buffer) : buffer_(buffer) {}

  TEST_FUNC TEST_NOINLINE void put(const char* text, unsigned long long limit = ~0ULL)
  {
    for (; limit != 0 && *text != '\0' && size_ < message_capacity - 1; --limit)
      buffer_[size_++] = *text++;
    buffer_[size_] = '\0';
  }

  TEST_FUNC TEST_NOINLINE void put_number(unsigned long long number, unsigned base, int least_digits = 1)
  {
    char digits[21];
    int first = 20;
    digits[first] = '\0';
    while (number != 0 || 20 - first < least_digits)
    {
      const unsigned long long rest = base == 16 ? number / 16 : number / 10;
      digits[--first] = "0123456789abcdef"[number - rest * base];
      number = rest;
    }
    put(digits + first);
  }

  TEST_FUNC TEST_NOINLINE void put(const Value& value)
  {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Value keeps addresses and numbers in one field
    const char* address = reinterpret_cast<const char*>(value.low);
    if (value.kind == Value::text)
      return put(address, value.high);
    if (value.kind == Value::bytes || value.kind == Value::float32 || value.kind == Value::float64)
    {
      // The harness turns the bytes of a float into a number.
      put(value.kind == Value::bytes ? "bytes{" : "float{");
      for (unsigned long long index = 0; index != value.high; ++index)
        put_number(static_cast<unsigned char>(address[index]), 16, 2);
      return put("}");
    }
    if (value.kind == Value::negative)
      put("-");
    if (value.kind != Value::hexadecimal && value.high == 0)
      return put_number(value.low, 10);
    put("0x");
    put_number(value.high, 16, 0);
    put_number(value.low, 16, value.high != 0 ? 16 : 1);
  }

private:
  char* buffer_;
  int size_ = 0;
};
} // namespace detail
} // namespace test

#endif
