#include "reductions.h"

#include "../base/floats.h"

namespace emulator
{
namespace
{
u64 add_floats(Type type, Adder adder, u64 old, u64 value)
{
  if (adder != Adder::ordinary && type.bits == 64 && (is_nan(type, value) || is_nan(type, old)))
    return is_nan(type, value) ? value : old;
  const bool flushes = adder == Adder::global_flushing;
  const auto flush = [&](u64 bits) { return flushes ? flushed(type, bits) : bits; };
  return calculate(Arithmetic::add, type, Rounding::nearest, flushes, flush(value), flush(old));
}

u64 reduce_floats(Reduction reduction, Type type, Adder adder, u64 old, u64 value)
{
  if (reduction == Reduction::add)
    return add_floats(type, adder, old, value);
  return float_extreme(type, reduction == Reduction::maximum, old, value);
}
} // namespace

bool can_reduce(Reduction reduction, Type type)
{
  if (type.is_float())
    return reduction == Reduction::add || (reduction <= Reduction::maximum && type.bits == 16);
  if (reduction == Reduction::increment || reduction == Reduction::decrement)
    return type.bits == 32 && !type.is_signed();
  return type.bits >= 32;
}

u64 reduce(Reduction reduction, Type type, Adder adder, u64 old, u64 value)
{
  if (type.is_float())
    return by_halves(type, [&](u64 a, u64 b) { return reduce_floats(reduction, type, adder, a, b); }, old, value);
  const bool is_less = type.order(old) < type.order(value);
  switch (reduction)
  {
  case Reduction::add:
    return old + value;
  case Reduction::minimum:
    return is_less ? old : value;
  case Reduction::maximum:
    return is_less ? value : old;
  case Reduction::increment:
    return is_less ? old + 1 : 0;
  case Reduction::decrement:
    return old == 0 || type.order(old) > type.order(value) ? value : old - 1;
  case Reduction::bit_and:
    return old & value;
  case Reduction::bit_or:
    return old | value;
  case Reduction::bit_xor:
    return old ^ value;
  case Reduction::exchange:
    break;
  }
  return value;
}
} // namespace emulator
