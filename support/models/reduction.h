// What the PTX ISA says a reduction leaves in memory. Values are bit patterns, zero-extended to 64 bits.
// Floating-point operands are finite.
#ifndef CCCL_CONFORM_MODELS_REDUCTION_H
#define CCCL_CONFORM_MODELS_REDUCTION_H

#include "../harness/platform.h"

namespace test::model
{
enum class Operation
{
  copy,
  add,
  min,
  max,
  inc,
  dec,
  bit_and,
  bit_or,
  bit_xor
};

struct ElementType
{
  uint32_t bytes;
  bool is_signed;
  uint32_t fraction_bits; // 0 for an integer

  TEST_FUNC constexpr uint64_t sign_bit() const { return uint64_t{1} << (8 * bytes - 1); }
  TEST_FUNC constexpr uint64_t all_bits() const { return 2 * sign_bit() - 1; }
  TEST_FUNC constexpr uint64_t magnitude(uint64_t bits) const { return bits & (sign_bit() - 1); }

  // The rest is for floating-point types.
  TEST_FUNC constexpr uint64_t hidden_bit() const { return uint64_t{1} << fraction_bits; }
  TEST_FUNC constexpr uint64_t infinity() const { return sign_bit() - hidden_bit(); }
  TEST_FUNC constexpr bool is_nan(uint64_t bits) const { return magnitude(bits) > infinity(); }

  // Biased, and 1 for subnormals, which are scaled like the least normal numbers.
  TEST_FUNC constexpr uint64_t exponent(uint64_t bits) const
  {
    return magnitude(bits) < hidden_bit() ? 1 : magnitude(bits) >> fraction_bits;
  }
  TEST_FUNC constexpr uint64_t significand(uint64_t bits) const
  {
    return magnitude(bits) - ((exponent(bits) - 1) << fraction_bits);
  }
};

TEST_FUNC constexpr ElementType unsigned_type(uint32_t bytes)
{
  return {bytes, false, 0};
}

TEST_FUNC constexpr ElementType signed_type(uint32_t bytes)
{
  return {bytes, true, 0};
}

TEST_FUNC constexpr ElementType float_type(uint32_t bytes)
{
  return {bytes, true, bytes == 2 ? 10U : bytes == 4 ? 23U : 52U};
}

TEST_FUNC constexpr ElementType bfloat_type()
{
  return {2, true, 7};
}

// An unsigned number that sorts as the value does.
TEST_FUNC constexpr uint64_t sort_key(ElementType type, uint64_t bits)
{
  if (type.fraction_bits != 0 && (bits & type.sign_bit()) != 0)
    return ~bits & type.all_bits();
  return type.is_signed ? bits ^ type.sign_bit() : bits;
}

// The lowest bit of the result stays set if any set bit was shifted out.
TEST_FUNC constexpr uint64_t shift_right_sticky(uint64_t bits, uint64_t count)
{
  const uint64_t kept = count < 64 ? bits >> count : 0;
  return kept | (count < 64 ? kept << count != bits : bits != 0);
}

// Rounds to nearest even and keeps subnormals. It is in integers so that no compiler option can change it.
TEST_FUNC constexpr uint64_t add_floats(ElementType type, uint64_t a, uint64_t b)
{
  constexpr uint32_t guard_bits = 3;
  const uint64_t large = type.magnitude(a) >= type.magnitude(b) ? a : b;
  const uint64_t small = a ^ b ^ large;
  uint64_t exponent = type.exponent(large);
  const uint64_t addend = shift_right_sticky(type.significand(small) << guard_bits, exponent - type.exponent(small));
  uint64_t sum = type.significand(large) << guard_bits;
  sum = ((a ^ b) & type.sign_bit()) != 0 ? sum - addend : sum + addend;
  if (sum == 0)
    return a & b & type.sign_bit();

  const uint64_t one = type.hidden_bit() << guard_bits;
  for (; sum >= 2 * one; ++exponent)
    sum = shift_right_sticky(sum, 1);
  for (; sum < one && exponent > 1; --exponent)
    sum <<= 1;
  const uint64_t is_odd = (sum >> guard_bits) & 1;
  const uint64_t rounded = (sum + (1U << (guard_bits - 1)) - 1 + is_odd) >> guard_bits;
  const uint64_t magnitude = ((exponent - 1) << type.fraction_bits) + rounded;
  return (large & type.sign_bit()) | (magnitude < type.infinity() ? magnitude : type.infinity());
}

TEST_FUNC constexpr uint64_t reduce(Operation operation, ElementType type, uint64_t old, uint64_t source)
{
  switch (operation)
  {
  case Operation::add:
    return type.fraction_bits != 0 ? add_floats(type, old, source) : (old + source) & type.all_bits();
  case Operation::min:
    return sort_key(type, old) < sort_key(type, source) ? old : source;
  case Operation::max:
    return sort_key(type, old) > sort_key(type, source) ? old : source;
  case Operation::inc:
    return old >= source ? 0 : old + 1;
  case Operation::dec:
    return old == 0 || old > source ? source : old - 1;
  case Operation::bit_and:
    return old & source;
  case Operation::bit_or:
    return old | source;
  case Operation::bit_xor:
    return old ^ source;
  case Operation::copy:
    break;
  }
  return source;
}

struct ReductionOperands
{
  uint64_t old;
  uint64_t source;
};

// Never zero, and never subnormal above 16 bits: the ISA does not order the zeros, and its editions disagree on
// whether add.f32 flushes. The exponents are close, so that sums round.
TEST_FUNC constexpr uint64_t float_operand(ElementType type, bool tiny, uint64_t random)
{
  const uint64_t bias = type.infinity() >> (type.fraction_bits + 1);
  const uint64_t choice = (random >> type.fraction_bits) % 8;
  const uint64_t exponent = tiny && type.bytes == 2 ? choice % 2 : bias - 4 + choice;
  const uint64_t magnitude = (exponent << type.fraction_bits) | (random & (type.hidden_bit() - 1));
  return (random & type.sign_bit()) | (magnitude == 0 ? 1 : magnitude);
}

// Operands that tell one operation and type from another, from two random numbers. Each eight indices in a row take
// in the boundaries of inc and dec, a cancellation, and 64-bit values that differ only in the low half.
TEST_FUNC constexpr ReductionOperands reduction_operands(ElementType type, uint32_t index, uint64_t a, uint64_t b)
{
  const uint32_t kind = index % 8;
  if (type.fraction_bits != 0)
  {
    const uint64_t source = float_operand(type, kind == 1, b);
    return {kind == 3 ? source ^ type.sign_bit() : float_operand(type, kind == 1, a), source};
  }
  const uint64_t olds[] = {a, a, a, b, 0, b + 1, b - 1, b ^ (a >> 32)};
  return {olds[kind] & type.all_bits(), b & type.all_bits()};
}
} // namespace test::model

#endif
