// The operands that a sweep tries. Each set has boundary cases and a bulk of 2^32 cases, and both are numbered, so
// that a case can be made again from its number.
#ifndef CCCL_CONFORM_GPU_SWEEP_INPUTS_H
#define CCCL_CONFORM_GPU_SWEEP_INPUTS_H

#include "../models/scalar.h"
#include "../test_macros.h"

namespace test
{
struct Operands
{
  uint64_t a;
  uint32_t b;
  uint32_t c;
};

// 8 * width values: each power of two, two values below it and one above, and the complements of all those.
TEST_DEVICE inline uint64_t boundary_value(uint32_t number, uint32_t width)
{
  const uint64_t near_power = (uint64_t{1} << ((number / 8) % width)) + (number % 4) - 2;
  return ((number & 4) != 0 ? ~near_power : near_power) & model::low_bits(width);
}

// 512 bit counts: all below 256, then the boundary values.
TEST_DEVICE inline uint32_t boundary_count(uint32_t number)
{
  return number < 256 ? number : static_cast<uint32_t>(boundary_value(number, 32));
}

// Three in four are below the width, since all others give one result. The rest have any magnitude.
TEST_DEVICE inline uint32_t sample_count(uint32_t noise, uint32_t width)
{
  return (noise >> 8) % 4 != 0 ? noise % width : noise >> ((noise >> 10) % 32);
}

// One value. The bulk is exhaustive up to 32 bits; above, it has every length of leading zeros and ones.
template <uint32_t Width>
struct ValueInputs
{
  static constexpr int arity = 1;
  static constexpr uint32_t boundaries = 8 * Width;

  TEST_DEVICE static Operands boundary(uint32_t number) { return {boundary_value(number, Width), 0, 0}; }

  TEST_DEVICE static Operands bulk(uint32_t number, uint64_t noise)
  {
    if constexpr (Width <= 32)
      return {number & model::low_bits(Width), 0, 0};
    else
    {
      const uint64_t shortened = noise >> (number % 64);
      return {(number & 64) != 0 ? ~shortened : shortened, 0, 0};
    }
  }
};

// A value and a shift count. The bulk has every value up to 32 bits.
template <uint32_t Width>
struct ShiftInputs
{
  static constexpr int arity = 2;
  static constexpr uint32_t values = ValueInputs<Width>::boundaries;
  static constexpr uint32_t boundaries = values * 512;

  TEST_DEVICE static Operands boundary(uint32_t number)
  {
    return {boundary_value(number % values, Width), boundary_count(number / values), 0};
  }

  TEST_DEVICE static Operands bulk(uint32_t number, uint64_t noise)
  {
    if constexpr (Width <= 32)
      return {number & model::low_bits(Width), sample_count(static_cast<uint32_t>(noise), Width), 0};
    else
      return {noise, sample_count(number, Width), 0};
  }
};

// The start and the length of a bit field.
struct FieldInputs
{
  static constexpr int arity = 2;
  static constexpr uint32_t boundaries = 512 * 512;

  TEST_DEVICE static Operands boundary(uint32_t number)
  {
    return {boundary_count(number % 512), boundary_count(number / 512), 0};
  }

  TEST_DEVICE static Operands bulk(uint32_t /*number*/, uint64_t noise)
  {
    return {sample_count(static_cast<uint32_t>(noise), 32), sample_count(static_cast<uint32_t>(noise >> 32), 32), 0};
  }
};

// Eight bytes and a selector. The bulk has every selector.
struct PermuteInputs
{
  static constexpr int arity = 3;
  static constexpr uint32_t boundaries = 4U << 16;

  // Every 16-bit selector, over bytes that all differ and that each come with and without their sign bit.
  TEST_DEVICE static Operands boundary(uint32_t number)
  {
    const uint32_t signs = ((number >> 16) % 2 != 0 ? 0x80008000 : 0x00800080);
    const uint32_t other_signs = (number >> 17) != 0 ? 0x80808080 : 0;
    return {0x34231201 ^ signs, 0x78675645 ^ signs ^ other_signs, number % 0x10000};
  }

  TEST_DEVICE static Operands bulk(uint32_t number, uint64_t noise)
  {
    return {noise & model::low_bits(32), static_cast<uint32_t>(noise >> 32), number};
  }
};
} // namespace test

#endif
