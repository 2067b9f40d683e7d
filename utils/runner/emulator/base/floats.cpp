#include "floats.h"

#include <cfenv>
#include <math.h>

namespace emulator
{
namespace
{
int least_exponent(Type type)
{
  return 2 - (1 << (type.bits - fraction_bits(type) - 2));
}

double evaluate(Arithmetic operation, double a, double b, double c)
{
  switch (operation)
  {
  case Arithmetic::add:
    return a + b;
  case Arithmetic::subtract:
    return a - b;
  case Arithmetic::multiply:
    return a * b;
  case Arithmetic::multiply_add:
    return fma(a, b, c);
  case Arithmetic::divide:
    return a / b;
  case Arithmetic::reciprocal:
    return 1 / a;
  case Arithmetic::square_root:
    break;
  }
  return sqrt(a);
}

// The volatile accesses keep the arithmetic between the two changes of mode.
double evaluate_towards(int direction, Arithmetic operation, double a, double b, double c)
{
  const volatile double operands[] = {a, b, c};
  std::fesetround(direction);
  const volatile double result = evaluate(operation, operands[0], operands[1], operands[2]);
  std::fesetround(FE_TONEAREST);
  return result;
}

double evaluate_for(Type type, Rounding rounding, Arithmetic operation, double a, double b, double c)
{
  constexpr int directions[] = {FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
  // Rounding twice in one direction is rounding once. So it is to the nearest, but for a fused operation.
  if (rounding != Rounding::nearest)
    return evaluate_towards(directions[static_cast<int>(rounding)], operation, a, b, c);
  if (type.bits == 64 || operation != Arithmetic::multiply_add)
    return evaluate(operation, a, b, c);
  // Of the doubles on either side of an inexact result, the odd one is never a tie in a narrower type.
  const double below = evaluate_towards(FE_DOWNWARD, operation, a, b, c);
  return bit_cast<u64>(below) % 2 != 0 ? below : evaluate_towards(FE_UPWARD, operation, a, b, c);
}
} // namespace

unsigned fraction_bits(Type type)
{
  if (type.bits == 16)
    return type.kind == Kind::bfloat ? 7 : 10;
  return type.bits == 32 ? 23 : 52;
}

u64 infinity(Type type)
{
  return (type.mask >> 1) & ~low_bits(fraction_bits(type));
}

bool is_nan(Type type, u64 bits)
{
  return (bits & (type.mask >> 1)) > infinity(type);
}

u64 canonical_nan(Type type)
{
  return type.bits == 64 ? 0xfff8000000000000 : type.mask >> 1;
}

u64 quieted(Type type, u64 nan)
{
  return nan | (u64{1} << (fraction_bits(type) - 1));
}

u64 flushed(Type type, u64 bits)
{
  return (bits & infinity(type)) == 0 ? bits & type.top_bit() : bits;
}

u64 saturated(Type type, u64 bits)
{
  const double value = widen(type, bits);
  if (value > 1)
    return narrow(type, 1, Rounding::nearest);
  return value > 0 ? bits : 0;
}

double widen(Type type, u64 bits)
{
  if (type.bits == 64)
    return bit_cast<double>(bits);
  if (type.bits == 32 || type.kind == Kind::bfloat)
    return bit_cast<float>(static_cast<u32>(bits << (32 - type.bits)));
  const int exponent = static_cast<int>((bits >> 10) % 32);
  const auto fraction = static_cast<double>(bits % 1024);
  double magnitude = exponent == 0 ? ldexp(fraction, -24) : ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31)
    magnitude = fraction == 0 ? HUGE_VAL : NAN;
  return (bits & type.top_bit()) != 0 ? -magnitude : magnitude;
}

double round_to_integer(double value, Rounding rounding)
{
  if (rounding == Rounding::nearest)
    return rint(value);
  if (rounding == Rounding::zero)
    return trunc(value);
  return rounding == Rounding::down ? floor(value) : ceil(value);
}

u64 narrow(Type type, double value, Rounding rounding)
{
  if (isnan(value))
    return canonical_nan(type);
  if (type.bits == 64)
    return bit_cast<u64>(value);
  if (type.bits == 32 && rounding == Rounding::nearest)
    return bit_cast<u32>(static_cast<float>(value));
  const u64 sign = signbit(value) ? type.top_bit() : 0;
  if (value == 0 || isinf(value))
    return sign | (value == 0 ? 0 : infinity(type));

  const int fraction = static_cast<int>(fraction_bits(type));
  const int exponent = std::max(ilogb(value), least_exponent(type));
  const auto significand = static_cast<u64>(fabs(round_to_integer(ldexp(value, fraction - exponent), rounding)));
  const u64 magnitude = (static_cast<u64>(exponent - least_exponent(type)) << fraction) + significand;
  const bool may_overflow = rounding == Rounding::nearest || rounding == (sign != 0 ? Rounding::down : Rounding::up);
  return sign | std::min(magnitude, infinity(type) - (may_overflow ? 0 : 1));
}

u64 calculate(Arithmetic operation, Type type, Rounding rounding, bool flushes, u64 a, u64 b, u64 c)
{
  // Only doubles pass on the payload of a NaN.
  if (type.bits == 64)
    for (const u64 operand : {operation == Arithmetic::divide ? a : b, b, c, a})
      if (is_nan(type, operand))
        return quieted(type, operand);
  const double value = evaluate_for(type, rounding, operation, widen(type, a), widen(type, b), widen(type, c));
  const u64 result = narrow(type, value, rounding);
  // What counts is the result at full precision, which it has when doubled. A subnormal could round up to a normal one.
  const double least_normal = ldexp(1, least_exponent(type));
  if (flushes && fabs(widen(type, narrow(type, 2 * value, rounding))) < 2 * least_normal)
    return result & type.top_bit();
  return result;
}

u64 float_extreme(Type type, bool wants_greater, u64 a, u64 b)
{
  if (is_nan(type, a) && is_nan(type, b))
    return type.bits == 64 ? quieted(type, b) : canonical_nan(type);
  if (is_nan(type, a) || is_nan(type, b))
    return is_nan(type, a) ? b : a;
  const auto order = [&](u64 bits)
  { return ((bits & type.top_bit()) != 0 ? ~bits : bits | type.top_bit()) & type.mask; };
  return (order(a) > order(b)) == wants_greater ? a : b;
}
} // namespace emulator
