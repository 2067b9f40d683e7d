// Comparing and selecting.
#include "lanewise.h"

namespace emulator::comparisons
{
namespace
{
// A comparison's mode is the set of the ways, among these, in which its operands may relate.
constexpr u32 less = 1;
constexpr u32 equal = 2;
constexpr u32 greater = 4;
constexpr u32 unordered = 8;

enum Combination : u8
{
  with_and,
  with_or,
  with_xor
};

u64 compare_integers(const Form& form, u64 a, u64 b)
{
  const u64 left = form.source_type.order(a);
  const u64 right = form.source_type.order(b);
  return form.mode >> (unsigned{left >= right} + unsigned{left > right});
}

bool compare(const Form& form, u64 a, u64 b)
{
  const Type& type = form.source_type;
  if (!type.is_float())
    return compare_integers(form, a, b) % 2 != 0;
  const double left = widen(type, form.flushes ? flushed(type, a) : a);
  const double right = widen(type, form.flushes ? flushed(type, b) : b);
  return (form.mode & (left < right ? less : left > right ? greater : left == right ? equal : unordered)) != 0;
}

bool combine(const Form& form, bool a, bool b)
{
  return form.options == with_and ? a && b : form.options == with_or ? a || b : a != b;
}

// The second predicate is the opposite of the first, or else that of the upper halves.
void set_predicates(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u64 a = group.at(lane, op.operands[2]);
              const u64 b = group.at(lane, op.operands[3]);
              const bool other = group.holds(lane, op.operands[4]);
              const bool first = compare(op.form, a, b);
              const bool second = op.form.source_type.is_pair ? compare(op.form, a >> 16, b >> 16) : !first;
              group.at(lane, op.operands[0]) = combine(op.form, first, other) ? 1 : 0;
              group.at(lane, op.operands[1]) = combine(op.form, second, other) ? 1 : 0;
            });
}

void set_value(Group& group, const Op& op)
{
  const Form& form = op.form;
  const u64 truth = form.type.is_float() ? narrow(form.type, 1, Rounding::nearest) : form.type.mask;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const bool other = group.holds(lane, op.operands[3]);
              const auto answer = [&](u64 a, u64 b) { return combine(form, compare(form, a, b), other) ? truth : 0; };
              const u64 a = group.at(lane, op.operands[1]);
              const u64 b = group.at(lane, op.operands[2]);
              group.at(lane, op.operands[0]) =
                  form.source_type.is_pair ? by_halves(form.source_type, answer, a, b) : answer(a, b);
            });
}

// Takes all but the destination and its type. True if it is a plain comparison of integers.
bool decode_comparison(Decoder& decoder)
{
  constexpr u32 ordered[] = {equal, less | greater, less, less | equal, greater, greater | equal};
  Form& form = decoder.form;
  form.source_type = decoder.type();
  form.flushes = decoder.take("ftz");
  if (const int index = decoder.choose("eq ne lt le gt ge"); index >= 0)
    form.mode = ordered[index];
  else if (const int index = decoder.choose("equ neu ltu leu gtu geu"); index >= 0)
    form.mode = ordered[index] | unordered;
  else if (const int index = decoder.choose("lo ls hi hs"); index >= 0)
  {
    decoder.expect(form.source_type.kind == Kind::unsigned_integer);
    form.mode = ordered[index + 2];
  }
  else
    form.mode = decoder.require("num nan") == 0 ? less | equal | greater : unordered;

  decoder.sources(2, form.source_type);
  const int combination = decoder.choose("and or xor");
  form.options = combination >= 0 ? combination : with_and;
  if (combination >= 0)
    decoder.predicate();
  else
    decoder.constant(1);
  return combination < 0 && !form.source_type.is_float();
}

void decode_setp(Decoder& decoder)
{
  const bool is_pair = decoder.peek().shape == Term::pair;
  decoder.destination_pair();
  decoder.op.run = set_predicates;
  if (decode_comparison(decoder) && !is_pair)
  {
    decoder.op.operands.erase(decoder.op.operands.begin() + 1);
    decoder.op.run = lanewise<compare_integers>;
  }
}

void decode_set(Decoder& decoder)
{
  decoder.form.type = decoder.type();
  decoder.destination();
  decode_comparison(decoder);
  decoder.op.run = set_value;
}

u64 select(const Form&, u64 a, u64 b, u64 condition)
{
  return condition % 2 != 0 ? a : b;
}

void decode_selp(Decoder& decoder)
{
  decoder.form.type = decoder.type();
  decoder.operands(2);
  decoder.source(pred);
  decoder.op.run = lanewise<select>;
}

constexpr std::string_view relations = "eq ne lt le gt ge lo ls hi hs equ neu ltu leu gtu geu num nan and or xor ftz";
constexpr std::string_view compared_types = "b16 b32 b64 s16 s32 s64 u16 u32 u64 f32 f64 f16 f16x2 bf16 bf16x2";

constexpr Instruction entries[] = {
    {"setp", relations, compared_types, decode_setp},
    {"set", relations, compared_types, decode_set},
    {"selp", "", "b16 b32 b64 s16 s32 s64 u16 u32 u64 f32 f64", decode_selp},
};
} // namespace
} // namespace emulator::comparisons
