// The kinds of type that a wrapper for untyped bits accepts, and the way between their values and their bits.
#ifndef CCCL_CONFORM_GPU_OPERAND_TYPES_H
#define CCCL_CONFORM_GPU_OPERAND_TYPES_H

#include "../test_macros.h"

namespace test
{
template <class Underlying>
struct EnumOf
{
  enum class type : Underlying
  {
  };
};

template <class Underlying>
using Enum = typename EnumOf<Underlying>::type;

// A class that is aligned like an integer of its size.
template <class Half>
struct alignas(2 * sizeof(Half)) Halves
{
  Half low;
  Half high;
};

// A class that is not.
template <unsigned Size>
struct Unaligned
{
  unsigned char bytes[Size];
};

// A copy of a value whose type is aligned to one byte, at an address that is aligned to no more.
template <class T>
class AtOddAddress
{
public:
  TEST_DEVICE explicit AtOddAddress(const T& value)
  {
    memcpy(storage_ + 1, static_cast<const void*>(&value), sizeof(T));
  }

  TEST_DEVICE const T& get() const { return *reinterpret_cast<const T*>(storage_ + opaque(1)); }

private:
  alignas(2) unsigned char storage_[sizeof(T) + 1];
};

// For the 256-bit accesses.
using Wide = Halves<Halves<uint64_t>>;

template <class T>
inline constexpr uint32_t width_of = 8 * sizeof(T);

template <class T>
TEST_DEVICE T from_bits(uint64_t bits)
{
  static_assert(sizeof(T) <= sizeof(bits));
  T value;
  memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  return value;
}

// Zero-extended, whatever the type.
template <class T>
TEST_DEVICE uint64_t to_bits(T value)
{
  uint64_t bits = 0;
  static_assert(sizeof(T) <= sizeof(bits));
  memcpy(&bits, static_cast<const void*>(&value), sizeof(T));
  return bits;
}

// What a driver that handles all types as bits needs to show a value in its own type.
class ValueType
{
public:
  // A type of which only the name is known is shown as unsigned.
  TEST_DEVICE ValueType(Text name, int size = 8, char kind = 'u') : name_(name), size_(size), kind_(kind) {}

  TEST_DEVICE Text name() const { return name_; }

  // `bits` are zero-extended, as those of to_bits are.
  TEST_DEVICE TypedBits value(uint64_t bits) const
  {
    if (kind_ != 's')
      return {bits, size_, kind_};
    const uint64_t sign = uint64_t{1} << ((8 * size_) - 1);
    return {(bits ^ sign) - sign, sizeof(bits), kind_};
  }

private:
  Text name_;
  int size_;
  char kind_;
};

template <class T>
TEST_DEVICE constexpr char kind_of()
{
  if constexpr (__is_enum(T))
    return kind_of<__underlying_type(T)>();
  else if constexpr (is_integer<T>)
    return T(-1) < T(1) ? 's' : 'u';
  else
    return is_one_of<T, float, double> ? 'f' : 'o';
}

template <class T>
TEST_DEVICE ValueType value_type()
{
  return {type_name<T>(), sizeof(T), kind_of<T>()};
}
} // namespace test

#endif
