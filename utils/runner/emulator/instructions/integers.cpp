// Integer arithmetic, with and without the carry flag.
#include "lanewise.h"

namespace emulator::integers
{
namespace
{
__extension__ using u128 = unsigned __int128;

u64 add(const Form&, u64 a, u64 b)
{
  return a + b;
}

u64 subtract(const Form&, u64 a, u64 b)
{
  return a - b;
}

u64 negate(const Form&, u64 a)
{
  return 0 - a;
}

u64 absolute(const Form& form, u64 a)
{
  return form.type.is_negative(a) ? 0 - a : a;
}

template <auto Compute>
u64 saturating(const Form& form, u64 a, u64 b)
{
  const auto exact = static_cast<i64>(Compute(form, form.type.extend(a), form.type.extend(b)));
  return static_cast<u64>(std::min<i64>(std::max<i64>(exact, INT32_MIN), INT32_MAX));
}

template <auto Compute>
u64 paired(const Form& form, u64 a, u64 b)
{
  return by_halves(form.type, [&](u64 x, u64 y) { return Compute(form, x, y); }, a, b);
}

u64 minimum(const Form& form, u64 a, u64 b)
{
  return form.type.order(a) < form.type.order(b) ? a : b;
}

u64 maximum(const Form& form, u64 a, u64 b)
{
  return form.type.order(a) < form.type.order(b) ? b : a;
}

u64 low_product(const Form&, u64 a, u64 b)
{
  return a * b;
}

u64 wide_product(const Form& form, u64 a, u64 b)
{
  return form.type.extend(a) * form.type.extend(b);
}

u64 high_product(const Form& form, u64 a, u64 b)
{
  const Type& type = form.type;
  if (type.bits != 64)
    return wide_product(form, a, b) >> type.bits;
  return static_cast<u64>((u128{a} * b) >> 64) - (type.is_negative(a) ? b : 0) - (type.is_negative(b) ? a : 0);
}

template <auto Product>
u64 multiply_add(const Form& form, u64 a, u64 b, u64 c)
{
  return Product(form, a, b) + c;
}

// The ISA leaves division by zero to the machine. These give what an H100 does.
u64 quotient(const Form& form, u64 a, u64 b)
{
  const Type& type = form.type;
  if ((b & type.mask) == 0)
    return ~u64{0};
  const u64 magnitude = (absolute(form, a) & type.mask) / (absolute(form, b) & type.mask);
  return type.is_negative(a ^ b) ? 0 - magnitude : magnitude;
}

u64 remainder(const Form& form, u64 a, u64 b)
{
  return (b & form.type.mask) == 0 ? ~u64{0} : a - (quotient(form, a, b) * b);
}

enum Chain : u8
{
  sum,
  difference,
  low_product_sum,
  high_product_sum
};

constexpr u32 reads_carry = 1;
constexpr u32 writes_carry = 2;

// As on a GPU, a subtraction adds the complement, so its flag means "no borrow". nvcc's 128-bit division relies on it.
void add_with_carry(Group& group, const Op& op)
{
  const Form form = op.form;
  const u64 mask = form.type.mask;
  u64* const result = group.row(op.operands[0]);
  const u64* const first = group.row(op.operands[1]);
  const u64* const second = group.row(op.operands[2]);
  const u64* const addend = group.row(op.operands.back());
  const Lanes unchained = form.mode == difference ? all_lanes : 0;
  const Lanes carry_in = (form.options & reads_carry) != 0 ? group.warp.carry : unchained;
  Lanes carry_out = 0;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u64 a = first[lane];
              if (form.mode >= low_product_sum)
                a = form.mode == low_product_sum ? a * second[lane] : high_product(form, a, second[lane]);
              const u64 b = form.mode == difference ? ~addend[lane] : addend[lane];
              const u128 total = u128{a & mask} + (b & mask) + ((carry_in >> lane) % 2);
              result[lane] = static_cast<u64>(total);
              carry_out |= total > mask ? lane_bit(lane) : 0;
            });
  if ((form.options & writes_carry) != 0)
    group.warp.carry = (group.warp.carry & ~group.active) | carry_out;
}

template <Chain Kind, u32 Options = 0>
void chains(Decoder& decoder)
{
  decoder.form.mode = Kind;
  decoder.form.options = Options | (decoder.take("cc") ? writes_carry : 0);
  decoder.form.type = decoder.type();
  decoder.operands(Kind >= low_product_sum ? 3 : 2);
  decoder.op.run = add_with_carry;
}

constexpr std::string_view signed_types = "s16 s32 s64";
constexpr std::string_view narrow_types = "s16 s32 u16 u32";
constexpr std::string_view word_types = "s32 s64 u32 u64";
constexpr std::string_view pair_types = "s16x2 u16x2";

constexpr Instruction entries[] = {
    {"add", "", integer_types, computes<add>},
    {"sub", "", integer_types, computes<subtract>},
    {"add.sat", "", "s32", computes<saturating<add>>},
    {"sub.sat", "", "s32", computes<saturating<subtract>>},
    {"neg", "", signed_types, computes<negate>},
    {"abs", "", signed_types, computes<absolute>},
    {"min", "", integer_types, computes<minimum>},
    {"max", "", integer_types, computes<maximum>},
    {"add", "", pair_types, computes<paired<add>>},
    {"min", "", pair_types, computes<paired<minimum>>},
    {"max", "", pair_types, computes<paired<maximum>>},
    {"mul.lo", "", integer_types, computes<low_product>},
    {"mul.hi", "", integer_types, computes<high_product>},
    {"mul.wide", "", narrow_types, computes<wide_product>},
    {"mad.lo", "", integer_types, computes<multiply_add<low_product>>},
    {"mad.hi", "", integer_types, computes<multiply_add<high_product>>},
    {"mad.wide", "", narrow_types, computes<multiply_add<wide_product>>},
    {"div", "", integer_types, computes<quotient>},
    {"rem", "", integer_types, computes<remainder>},
    {"add", "cc", word_types, chains<sum>},
    {"sub", "cc", word_types, chains<difference>},
    {"mad.lo", "cc", word_types, chains<low_product_sum>},
    {"mad.hi", "cc", word_types, chains<high_product_sum>},
    {"addc", "cc", word_types, chains<sum, reads_carry>},
    {"subc", "cc", word_types, chains<difference, reads_carry>},
    {"madc.lo", "cc", word_types, chains<low_product_sum, reads_carry>},
    {"madc.hi", "cc", word_types, chains<high_product_sum, reads_carry>},
};
} // namespace
} // namespace emulator::integers
