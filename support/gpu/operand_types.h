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
} // namespace test

#endif
