// Floating-point numbers of 16, 32 and 64 bits, by way of the host's doubles.
#ifndef CCCL_CONFORM_EMULATOR_FLOATS_H
#define CCCL_CONFORM_EMULATOR_FLOATS_H

#include "basics.h"

namespace emulator
{
enum class Rounding : u8
{
  nearest,
  zero,
  down,
  up
};

enum class Arithmetic : u8
{
  add,
  subtract,
  multiply,
  multiply_add,
  divide,
  reciprocal,
  square_root
};

unsigned fraction_bits(Type type);
u64 infinity(Type type);
bool is_nan(Type type, u64 bits);
// The NaN that a GPU makes when it does not pass one on.
u64 canonical_nan(Type type);
u64 quieted(Type type, u64 nan);
// A subnormal number becomes a zero of its sign.
u64 flushed(Type type, u64 bits);
// Into [0, 1], where a NaN becomes 0.
u64 saturated(Type type, u64 bits);

double widen(Type type, u64 bits);
u64 narrow(Type type, double value, Rounding rounding);
double round_to_integer(double value, Rounding rounding);

// Rounds once, and flushes only the result. Operands that the operation does not have must be zero.
u64 calculate(Arithmetic operation, Type type, Rounding rounding, bool flushes, u64 a, u64 b = 0, u64 c = 0);
// -0 is less than +0, and a NaN loses to a number.
u64 float_extreme(Type type, bool wants_greater, u64 a, u64 b);

// Applies `operation` to the operands, or to each of their halves if the type is a pair.
template <class Operation, class... Operands>
u64 by_halves(Type type, Operation operation, Operands... operands)
{
  const u64 low = operation((operands & type.mask)...) & type.mask;
  return type.is_pair ? low | (operation(((operands >> 16) & type.mask)...) << 16) : low;
}
} // namespace emulator

#endif
