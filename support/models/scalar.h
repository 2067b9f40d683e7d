// What the PTX ISA says bfind, bmsk, prmt, shl and shr compute. Operands are bit patterns, zero-extended to 64 bits.
#ifndef CCCL_CONFORM_MODELS_SCALAR_H
#define CCCL_CONFORM_MODELS_SCALAR_H

#include "../harness/platform.h"

namespace test::model
{
enum class Signed : bool
{
  no,
  yes
};

TEST_FUNC constexpr uint64_t low_bits(uint32_t count)
{
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

TEST_FUNC constexpr bool is_negative(uint64_t a, uint32_t width, Signed is_signed)
{
  return is_signed == Signed::yes && ((a >> (width - 1)) & 1) != 0;
}

constexpr uint32_t no_bit = 0xffffffff;

// The position of the most significant bit that is not a sign bit.
TEST_FUNC constexpr uint32_t bfind(uint64_t a, uint32_t width, Signed is_signed)
{
  const uint64_t bits = is_negative(a, width, is_signed) ? ~a & low_bits(width) : a;
  if (bits == 0)
    return no_bit;
  uint32_t position = (bits >> 32) != 0 ? 32 : 0;
  auto word = static_cast<uint32_t>(bits >> position);
  for (uint32_t step = 16; step != 0; step /= 2)
    if ((word >> step) != 0)
    {
      word >>= step;
      position += step;
    }
  return position;
}

// The left shift that takes that bit to the top.
TEST_FUNC constexpr uint32_t bfind_shiftamt(uint64_t a, uint32_t width, Signed is_signed)
{
  const uint32_t position = bfind(a, width, is_signed);
  return position == no_bit ? no_bit : width - 1 - position;
}

// `length` ones from bit `start` on, as far as they fit.
TEST_FUNC constexpr uint32_t bmsk_clamp(uint32_t start, uint32_t length)
{
  return start >= 32 ? 0 : static_cast<uint32_t>(low_bits(length) << start);
}

TEST_FUNC constexpr uint32_t bmsk_wrap(uint32_t start, uint32_t length)
{
  return bmsk_clamp(start % 32, length % 32);
}

enum class Permute : unsigned char
{
  generic,
  f4e,
  b4e,
  rc8,
  ecl,
  ecr,
  rc16
};

// A named mode is the generic one with the selector that the ISA's table gives for the two low bits of `c`.
TEST_FUNC constexpr uint32_t prmt_selector(Permute mode, uint32_t c)
{
  // Each row lists the selectors for 3, 2, 1 and 0.
  const uint64_t row = mode == Permute::f4e   ? 0x6543'5432'4321'3210
                       : mode == Permute::b4e ? 0x0123'7012'6701'5670
                       : mode == Permute::rc8 ? 0x3333'2222'1111'0000
                       : mode == Permute::ecl ? 0x3333'3222'3211'3210
                       : mode == Permute::ecr ? 0x3210'2210'1110'0000
                                              : 0x3232'1010'3232'1010;
  return mode == Permute::generic ? c : static_cast<uint32_t>(row >> (16 * (c % 4)));
}

// Each nibble of the selector picks one of the eight bytes of {b, a}; its top bit asks for that byte's sign instead.
TEST_FUNC constexpr uint32_t prmt(Permute mode, uint32_t a, uint32_t b, uint32_t c)
{
  const uint64_t bytes = (uint64_t{b} << 32) | a;
  const uint32_t selector = prmt_selector(mode, c);
  uint32_t result = 0;
  for (uint32_t place = 0; place != 4; ++place)
  {
    const uint32_t nibble = (selector >> (4 * place)) % 16;
    uint32_t byte = static_cast<uint32_t>(bytes >> (8 * (nibble % 8))) & 0xff;
    if (nibble >= 8)
      byte = byte >= 0x80 ? 0xff : 0;
    result |= byte << (8 * place);
  }
  return result;
}

// Unlike in C++, a count may reach or pass the width: every bit is then shifted out.
TEST_FUNC constexpr uint64_t shl(uint64_t a, uint32_t count, uint32_t width)
{
  return count >= width ? 0 : (a << count) & low_bits(width);
}

TEST_FUNC constexpr uint64_t shr(uint64_t a, uint32_t count, uint32_t width, Signed is_signed)
{
  const uint64_t fill = is_negative(a, width, is_signed) ? low_bits(width) : 0;
  return count >= width ? fill : ((a ^ fill) >> count) ^ fill;
}
} // namespace test::model

#endif
