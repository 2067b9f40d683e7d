// Logic, shifts, and the instructions that count, find and move bits.
#include "lanewise.h"

namespace emulator::bits
{
namespace
{
u64 bit_and(const Form&, u64 a, u64 b)
{
  return a & b;
}

u64 bit_or(const Form&, u64 a, u64 b)
{
  return a | b;
}

u64 bit_xor(const Form&, u64 a, u64 b)
{
  return a ^ b;
}

u64 bit_not(const Form&, u64 a)
{
  return ~a;
}

u64 logical_not(const Form& form, u64 a)
{
  return (a & form.type.mask) == 0 ? 1 : 0;
}

u64 look_up(const Form&, u64 a, u64 b, u64 c, u64 table)
{
  u64 result = 0;
  for (unsigned row = 0; row != 8; ++row)
    if ((table >> row) % 2 != 0)
      result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
  return result;
}

u64 shift_left(const Form&, u64 a, u64 count)
{
  return static_cast<u32>(count) < 64 ? a << (count % 64) : 0;
}

u64 shift_right(const Form& form, u64 a, u64 count)
{
  const u64 fill = form.type.is_negative(a) ? ~u64{0} : 0;
  return static_cast<u32>(count) < 64 ? (((a ^ fill) & form.type.mask) >> (count % 64)) ^ fill : fill;
}

// For the instructions that have .clamp and .wrap, which is their mode.
u64 limited(const Form& form, u64 count)
{
  return form.mode == 0 ? std::min<u32>(static_cast<u32>(count), 32) : count % 32;
}

template <auto Compute>
void limits(Decoder& decoder)
{
  decoder.form.mode = decoder.require("clamp wrap");
  computes<Compute>(decoder);
}

u64 joined(u64 low, u64 high)
{
  return (high << 32) | (low & b32.mask);
}

u64 funnel_left(const Form& form, u64 low, u64 high, u64 count)
{
  return joined(low, high) >> (32 - limited(form, count));
}

u64 funnel_right(const Form& form, u64 low, u64 high, u64 count)
{
  return joined(low, high) >> limited(form, count);
}

u64 make_mask(const Form& form, u64 position, u64 width)
{
  return low_bits(limited(form, width)) << limited(form, position);
}

u64 extend_from(const Form& form, u64 a, u64 width)
{
  const auto bits = static_cast<unsigned>(limited(form, width));
  return bits == 0 ? 0 : Type(form.type.kind, bits).extend(a);
}

u64 count_ones(const Form& form, u64 a)
{
  return __builtin_popcountll(a & form.type.mask);
}

u64 count_leading_zeros(const Form& form, u64 a)
{
  return form.type.bits - bit_width(a & form.type.mask);
}

// -1 if all its bits are like its sign.
u64 find_bit(const Form& form, u64 a)
{
  return u64{bit_width((form.type.is_negative(a) ? ~a : a) & form.type.mask)} - 1;
}

u64 find_shift(const Form& form, u64 a)
{
  const u64 position = find_bit(form, a);
  return position == ~u64{0} ? position : form.type.bits - 1 - position;
}

u64 reverse(const Form& form, u64 a)
{
  u64 reversed = 0;
  for (unsigned bit = 0; bit != form.type.bits; ++bit)
    reversed = (2 * reversed) + ((a >> bit) % 2);
  return reversed;
}

u64 extract_field(const Form& form, u64 a, u64 position, u64 width)
{
  const u64 shifted = shift_right(form, a, position % 256);
  const auto bits = static_cast<unsigned>(std::min<u64>(width % 256, 64));
  return bits == 0 ? 0 : Type(form.type.kind, bits).extend(shifted);
}

u64 insert_field(const Form& form, u64 field, u64 into, u64 position, u64 width)
{
  const u64 mask = shift_left(form, low_bits(width % 256), position % 256);
  return (into & ~mask) | (shift_left(form, field, position % 256) & mask);
}

// A mode is a choice of four selectors, in the notation of the instruction without one.
constexpr std::string_view permutation_modes = "f4e b4e rc8 ecl ecr rc16";
constexpr u32 mode_selectors[][4] = {{0x3210, 0x4321, 0x5432, 0x6543}, {0x5670, 0x6701, 0x7012, 0x0123},
                                     {0x0000, 0x1111, 0x2222, 0x3333}, {0x3210, 0x3211, 0x3222, 0x3333},
                                     {0x0000, 0x1110, 0x2210, 0x3210}, {0x1010, 0x3232, 0x1010, 0x3232}};

u64 permute(const Form& form, u64 low, u64 high, u64 choice)
{
  const u64 selector = form.mode == 0 ? choice : mode_selectors[form.mode - 1][choice % 4];
  u64 result = 0;
  for (unsigned index = 0; index != 4; ++index)
  {
    const u64 digit = selector >> (4 * index);
    const u64 byte = (joined(low, high) >> (8 * (digit % 8))) % 256;
    result |= ((digit & 8) != 0 ? (byte >> 7) * 0xff : byte) << (8 * index);
  }
  return result;
}

void decode_permutation(Decoder& decoder)
{
  decoder.form.mode = decoder.choose(permutation_modes) + 1;
  computes<permute>(decoder);
}

constexpr std::string_view logic_types = "pred b16 b32 b64";
constexpr std::string_view field_types = "s32 s64 u32 u64";

constexpr Instruction entries[] = {
    {"and", "", logic_types, computes<bit_and>},
    {"or", "", logic_types, computes<bit_or>},
    {"xor", "", logic_types, computes<bit_xor>},
    {"not", "", logic_types, computes<bit_not>},
    {"cnot", "", bit_types, computes<logical_not>},
    {"lop3", "", "b32", computes<look_up>},
    {"shl", "", bit_types, computes<shift_left>},
    {"shr", "", bit_types, computes<shift_right>},
    {"shr", "", integer_types, computes<shift_right>},
    {"shf.l", "clamp wrap", "b32", limits<funnel_left>},
    {"shf.r", "clamp wrap", "b32", limits<funnel_right>},
    {"bmsk", "clamp wrap", "b32", limits<make_mask>},
    {"szext", "clamp wrap", "s32 u32", limits<extend_from>},
    {"popc", "", "b32 b64", computes<count_ones>},
    {"clz", "", "b32 b64", computes<count_leading_zeros>},
    {"brev", "", "b32 b64", computes<reverse>},
    {"bfind", "", field_types, computes<find_bit>},
    {"bfind.shiftamt", "", field_types, computes<find_shift>},
    {"bfe", "", field_types, computes<extract_field>},
    {"bfi", "", "b32 b64", computes<insert_field>},
    {"prmt", permutation_modes, "b32", decode_permutation},
};
} // namespace
} // namespace emulator::bits
