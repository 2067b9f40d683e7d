// cvt. An integer result is extended, since its register may be wider than its type.
#include <math.h>

#include "lanewise.h"

namespace emulator::conversions
{
namespace
{
constexpr u32 to_whole_number = 1;

u64 greatest(Type integer)
{
  return integer.mask ^ integer.sign;
}

u64 least(Type integer)
{
  return 0 - integer.sign;
}

u64 wrap_integer(const Form& form, u64 a)
{
  return form.type.extend(form.source_type.extend(a));
}

u64 saturate_integer(const Form& form, u64 a)
{
  const u64 value = form.source_type.extend(a);
  if (!form.source_type.is_negative(a))
    return std::min(value, greatest(form.type));
  return form.type.is_signed() ? std::max(value, least(form.type)) : 0;
}

// Only single precision is ever flushed.
u64 flush(const Form& form, Type type, u64 bits)
{
  return form.flushes && type.bits == 32 ? flushed(type, bits) : bits;
}

u64 finish(const Form& form, double value)
{
  const u64 result = flush(form, form.type, narrow(form.type, value, form.rounding));
  return form.saturates ? saturated(form.type, result) : result;
}

double source_value(const Form& form, u64 a)
{
  const double value = widen(form.source_type, flush(form, form.source_type, a));
  return form.mode == to_whole_number ? round_to_integer(value, form.rounding) : value;
}

// It is rounded here, because a double cannot hold every integer.
u64 integer_to_float(const Form& form, u64 a)
{
  const bool is_negative = form.source_type.is_negative(a);
  const u64 magnitude = (is_negative ? 0 - a : a) & form.source_type.mask;
  const unsigned precision = fraction_bits(form.type) + 1;
  const unsigned dropped = std::max(bit_width(magnitude), precision) - precision;
  const u64 kept = magnitude >> dropped;
  const u64 rest = magnitude & low_bits(dropped);
  const bool rounds_away = form.rounding == Rounding::nearest
                               ? (2 * rest) + (kept % 2) > (u64{1} << dropped)
                               : rest != 0 && form.rounding == (is_negative ? Rounding::down : Rounding::up);
  const double value = static_cast<double>(kept + (rounds_away ? 1 : 0)) * static_cast<double>(u64{1} << dropped);
  return finish(form, is_negative ? -value : value);
}

u64 float_to_integer(const Form& form, u64 a)
{
  const Type& type = form.type;
  const double value = source_value(form, a);
  if (isnan(value))
    return type.bits == 64 || form.source_type.bits == 64 ? type.extend(type.top_bit()) : 0;
  if (value >= static_cast<double>(greatest(type)))
    return greatest(type);
  if (value <= -static_cast<double>(type.sign))
    return least(type);
  return value < 0 ? 0 - static_cast<u64>(-value) : static_cast<u64>(value);
}

u64 float_to_float(const Form& form, u64 a)
{
  const Type& from = form.source_type;
  const Type& to = form.type;
  if (!is_nan(from, a) || form.saturates)
    return finish(form, source_value(form, a));
  // Where there is nothing to work out, a GPU only moves the bits.
  const bool is_exact = from.bits == to.bits ? from.bits != 16 : from.kind == Kind::bfloat && to.bits == 32;
  if (is_exact && !form.flushes && form.mode != to_whole_number)
    return a << (to.bits - from.bits);
  if (from.bits != 64 && to.bits != 64)
    return canonical_nan(to);
  if (form.flushes && from.bits == 32)
    a = canonical_nan(from);
  // To or from a double, a NaN keeps its sign and the top of its payload.
  const u64 payload = (a << (64 - fraction_bits(from))) >> (64 - fraction_bits(to));
  return quieted(to, ((a & from.top_bit()) != 0 ? to.top_bit() : 0) | infinity(to) | payload);
}

u64 floats_to_pair(const Form& form, u64 high, u64 low)
{
  return (float_to_float(form, high) << 16) | float_to_float(form, low);
}

void decode_cvt(Decoder& decoder)
{
  Form& form = decoder.form;
  form.type = decoder.type();
  form.source_type = decoder.type();
  form.flushes = decoder.take("ftz");
  form.saturates = decoder.take("sat");
  if (const int index = decoder.choose("rni rzi rmi rpi"); index >= 0)
  {
    form.rounding = static_cast<Rounding>(index);
    form.mode = to_whole_number;
  }
  else
    decoder.rounding();
  decoder.expect(!form.source_type.is_pair);
  decoder.destination();
  decoder.sources(form.type.is_pair ? 2 : 1, form.source_type);

  Handler& run = decoder.op.run;
  if (form.type.is_pair)
  {
    decoder.expect(form.source_type.is_float());
    run = lanewise<floats_to_pair>;
  }
  else if (form.source_type.is_float())
    run = form.type.is_float() ? lanewise<float_to_float> : lanewise<float_to_integer>;
  else if (form.type.is_float())
    run = lanewise<integer_to_float>;
  else
    run = form.saturates ? lanewise<saturate_integer> : lanewise<wrap_integer>;
}

constexpr Instruction entries[] = {
    {"cvt", "rn rz rm rp rni rzi rmi rpi ftz sat", "s8 s16 s32 s64 u8 u16 u32 u64 f32 f64 f16 f16x2 bf16 bf16x2",
     decode_cvt},
};
} // namespace
} // namespace emulator::conversions
