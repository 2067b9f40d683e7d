// Moving values between registers, and addresses between state spaces.
#include "lanewise.h"

namespace emulator::moves
{
namespace
{
u64 copy(const Form&, u64 a)
{
  return a;
}

u64 add(const Form&, u64 a, u64 b)
{
  return a + b;
}

// Takes the source, which may be a name with an offset, and adds a constant to it.
void move_with_offset(Decoder& decoder, u64 offset)
{
  decoder.source_or_address(decoder.form.type);
  offset += decoder.op.operands.back().offset;
  decoder.constant(offset);
  decoder.op.run = offset == 0 ? lanewise<copy> : lanewise<add>;
}

void pack(Group& group, const Op& op)
{
  const unsigned bits = op.form.type.bits / op.form.count;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u64 whole = 0;
              for (unsigned part = 0; part != op.form.count; ++part)
                whole |= (group.at(lane, op.operands[1 + part]) & low_bits(bits)) << (part * bits);
              group.at(lane, op.operands[0]) = whole;
            });
}

void unpack(Group& group, const Op& op)
{
  const unsigned bits = op.form.type.bits / op.form.count;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u64 whole = group.at(lane, op.operands.back());
              for (unsigned part = 0; part != op.form.count; ++part)
                group.at(lane, op.operands[part]) = whole >> (part * bits);
            });
}

void move_two(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u64 high = group.at(lane, op.operands[3]);
              group.at(lane, op.operands[0]) = group.at(lane, op.operands[2]);
              group.at(lane, op.operands[1]) = high;
            });
}

void decode_wide_move(Decoder& decoder)
{
  decoder.destinations(2);
  decoder.source_vector(2, b64);
  decoder.op.run = move_two;
}

// How many parts the next operand has in braces, or 0.
u32 count_parts(Decoder& decoder)
{
  const Term& term = decoder.peek();
  if (term.shape != Term::braces)
    return 0;
  const size_t count = term.parts.size();
  decoder.expect((count == 1 || count == 2 || count == 4) && decoder.form.type.kind == Kind::bits);
  return decoder.form.count = static_cast<u32>(count);
}

void decode_move(Decoder& decoder)
{
  Form& form = decoder.form;
  form.type = decoder.type();
  if (count_parts(decoder) != 0)
  {
    decoder.destinations(form.count);
    decoder.source(form.type);
    decoder.op.run = unpack;
    return;
  }
  decoder.destination();
  if (count_parts(decoder) != 0)
  {
    decoder.source_vector(form.count, Type(Kind::bits, form.type.bits / form.count));
    decoder.op.run = pack;
  }
  else if (!decode_special_register(decoder))
    move_with_offset(decoder, 0);
}

// An address of the wrong space is no fault yet, since a compiler may convert one that is never used.
void decode_cvta(Decoder& decoder)
{
  const bool from_generic = decoder.take("to");
  const u64 offset = addresses::generic_offset(decoder.space());
  decoder.form.type = decoder.type();
  decoder.destination();
  move_with_offset(decoder, from_generic ? 0 - offset : offset);
}

void test_space(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u64 address = group.address(lane, op.operands[1]);
              const Space space = addresses::space_of(address);
              const bool is_own = addresses::rank_of(address - addresses::shared_window) == group.warp.block->rank;
              const bool holds = op.form.space == Space::shared ? is_own : op.form.space == space;
              group.at(lane, op.operands[0]) = holds ? 1 : 0;
            });
}

void decode_isspacep(Decoder& decoder)
{
  decoder.form.space = decoder.space();
  decoder.destination();
  decoder.source_or_address(b64);
  decoder.op.run = test_space;
}

void map_address(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              group.at(lane, op.operands[0]) =
                  addresses::in_block(group.address(lane, op.operands[1]), group.word(lane, op.operands[2]));
            });
}

void get_rank(Group& group, const Op& op)
{
  const u64 window = op.form.space == Space::generic ? addresses::shared_window : 0;
  for_lanes(group.active, [&](unsigned lane)
            { group.at(lane, op.operands[0]) = addresses::rank_of(group.address(lane, op.operands[1]) - window); });
}

void decode_getctarank(Decoder& decoder)
{
  decoder.form.space = decoder.space();
  decoder.destination();
  decoder.source_or_address(decoder.type());
  decoder.op.run = get_rank;
}

void decode_mapa(Decoder& decoder)
{
  decode_getctarank(decoder);
  decoder.source(b32);
  decoder.op.run = map_address;
}

constexpr Instruction entries[] = {
    {"mov", "", "pred b16 b32 b64 s16 s32 s64 u16 u32 u64 f32 f64", decode_move},
    {"mov.b128", "", "", decode_wide_move},
    {"cvta", "to global const local shared shared::cta shared::cluster", "u64", decode_cvta},
    {"isspacep", "global const local shared shared::cta shared::cluster", "", decode_isspacep},
    {"mapa", "shared::cluster", "u32 u64", decode_mapa},
    {"getctarank", "shared::cluster", "u32 u64", decode_getctarank},
};
} // namespace
} // namespace emulator::moves
