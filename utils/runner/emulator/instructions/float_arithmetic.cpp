// Floating-point arithmetic.
#include <math.h>

#include "lanewise.h"

namespace emulator::float_arithmetic
{
namespace
{
// It is given one half of a pair at a time, and 0 for the operands that it does not have.
using Operation = u64 (*)(const Form&, u64 a, u64 b, u64 c);

u64 apply(Operation operation, const Form& form, u64 a, u64 b, u64 c)
{
  const auto flush = [&](u64 bits) { return form.flushes ? flushed(form.type, bits) : bits; };
  const auto one_half = [&](u64 x, u64 y, u64 z)
  {
    const u64 result = flush(operation(form, flush(x), flush(y), flush(z)));
    return form.saturates ? saturated(form.type, result) : result;
  };
  return by_halves(form.type, one_half, a, b, c);
}

void apply_to_lanes(Operation operation, Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              group.at(lane, op.operands[0]) = apply(operation, op.form, group.at(lane, op.operands[1]),
                                                     group.at(lane, op.operands[2]), group.at(lane, op.operands[3]));
            });
}

void decode_float(Decoder& decoder, unsigned sources)
{
  decoder.rounding();
  decoder.form.flushes = decoder.take("ftz");
  decoder.form.saturates = decoder.take("sat");
  decoder.form.mode = decoder.take("NaN") ? 1 : 0;
  decoder.form.type = decoder.type();
  decoder.operands(sources);
  for (; sources != 3; ++sources)
    decoder.constant(0);
}

template <unsigned Sources, Operation Compute>
void floats(Decoder& decoder)
{
  decode_float(decoder, Sources);
  decoder.op.run = [](Group& group, const Op& op) { apply_to_lanes(Compute, group, op); };
}

template <Arithmetic Which>
u64 rounded(const Form& form, u64 a, u64 b, u64 c)
{
  return calculate(Which, form.type, form.rounding, form.flushes, a, b, c);
}

u64 with_sign(Type type, u64 a, u64 sign)
{
  if (is_nan(type, a))
    return type.bits == 64 ? quieted(type, a) : canonical_nan(type);
  return (a & ~type.top_bit()) | (sign & type.top_bit());
}

u64 absolute(const Form& form, u64 a, u64, u64)
{
  return with_sign(form.type, a, 0);
}

u64 negate(const Form& form, u64 a, u64, u64)
{
  return with_sign(form.type, a, ~a);
}

u64 copy_sign(const Form& form, u64 sign, u64 b, u64)
{
  return (b & ~form.type.top_bit()) | (sign & form.type.top_bit());
}

template <bool WantsGreater>
u64 extreme(const Form& form, u64 a, u64 b, u64)
{
  if (form.mode != 0 && (is_nan(form.type, a) || is_nan(form.type, b)))
    return canonical_nan(form.type);
  return float_extreme(form.type, WantsGreater, a, b);
}

// The ISA only bounds the error of an approximation. The nearest number is within every bound.
template <double (*Function)(double)>
u64 approximate(const Form& form, u64 a, u64, u64)
{
  const bool reads_upper_half = form.flushes && form.type.bits == 64;
  return narrow(form.type, Function(widen(form.type, reads_upper_half ? a & ~low_bits(32) : a)), Rounding::nearest);
}

double reciprocal(double a)
{
  return 1 / a;
}

double reciprocal_root(double a)
{
  return 1 / sqrt(a);
}

// It multiplies by a reciprocal, which is flushed to zero if the divisor is huge.
u64 divide_quickly(const Form& form, u64 a, u64 b, u64)
{
  if (fabs(widen(f32, b)) > 0x1p126)
    return calculate(Arithmetic::multiply, f32, form.rounding, form.flushes, a, b & f32.top_bit());
  return calculate(Arithmetic::divide, f32, form.rounding, form.flushes, a, b);
}

constexpr std::string_view classes = "finite infinite number notanumber normal subnormal";

u64 classify(const Form& form, u64 a)
{
  const u64 magnitude = a & (form.type.mask >> 1);
  const u64 infinite = infinity(form.type);
  const bool is_subnormal = magnitude != 0 && (magnitude & infinite) == 0;
  const bool answers[] = {magnitude<infinite, magnitude == infinite, magnitude <= infinite, magnitude> infinite,
                          magnitude < infinite && !is_subnormal, is_subnormal};
  return answers[form.mode] ? 1 : 0;
}

void decode_testp(Decoder& decoder)
{
  decoder.form.mode = decoder.require(classes);
  computes<classify>(decoder);
}

constexpr std::string_view rounds = "rn rz rm rp ftz";
constexpr std::string_view rounds_and_saturates = "rn rz rm rp ftz sat";

constexpr Instruction entries[] = {
    {"add", rounds_and_saturates, float_types, floats<2, rounded<Arithmetic::add>>},
    {"sub", rounds_and_saturates, float_types, floats<2, rounded<Arithmetic::subtract>>},
    {"mul", rounds_and_saturates, float_types, floats<2, rounded<Arithmetic::multiply>>},
    {"fma", rounds_and_saturates, float_types, floats<3, rounded<Arithmetic::multiply_add>>},
    {"mad", rounds_and_saturates, "f32 f64", floats<3, rounded<Arithmetic::multiply_add>>},
    {"div", rounds, "f32 f64", floats<2, rounded<Arithmetic::divide>>},
    {"rcp", rounds, "f32 f64", floats<1, rounded<Arithmetic::reciprocal>>},
    {"sqrt", rounds, "f32 f64", floats<1, rounded<Arithmetic::square_root>>},
    {"abs", "ftz", float_types, floats<1, absolute>},
    {"neg", "ftz", float_types, floats<1, negate>},
    {"min", "ftz NaN", float_types, floats<2, extreme<false>>},
    {"max", "ftz NaN", float_types, floats<2, extreme<true>>},
    {"copysign", "", "f32 f64", floats<2, copy_sign>},
    {"testp", classes, "f32 f64", decode_testp},
    {"div.full", "ftz", "f32", floats<2, rounded<Arithmetic::divide>>},
    {"div.approx", "ftz", "f32", floats<2, divide_quickly>},
    {"rcp.approx", "ftz", "f32 f64", floats<1, approximate<reciprocal>>},
    {"sqrt.approx", "ftz", "f32", floats<1, rounded<Arithmetic::square_root>>},
    {"rsqrt.approx", "ftz", "f32 f64", floats<1, approximate<reciprocal_root>>},
    {"ex2.approx", "ftz", "f32", floats<1, approximate<exp2>>},
    {"lg2.approx", "ftz", "f32", floats<1, approximate<log2>>},
    {"sin.approx", "ftz", "f32", floats<1, approximate<sin>>},
    {"cos.approx", "ftz", "f32", floats<1, approximate<cos>>},
};
} // namespace
} // namespace emulator::float_arithmetic
