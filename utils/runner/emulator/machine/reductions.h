// The operations of atomics and of asynchronous reductions.
#ifndef CCCL_CONFORM_EMULATOR_REDUCTIONS_H
#define CCCL_CONFORM_EMULATOR_REDUCTIONS_H

#include "../base/basics.h"

namespace emulator
{
enum class Reduction : u8
{
  add,
  minimum,
  maximum,
  increment,
  decrement,
  bit_and,
  bit_or,
  bit_xor,
  exchange
};

// In the order above.
constexpr std::string_view reduction_names = "add min max inc dec and or xor exch";

// Global memory has adders of its own, which treat a NaN in another way and may flush subnormal numbers.
enum class Adder : u8
{
  ordinary,
  global,
  global_flushing
};

// Whether PTX has that operation on that type anywhere.
bool can_reduce(Reduction reduction, Type type);
u64 reduce(Reduction reduction, Type type, Adder adder, u64 old, u64 value);
} // namespace emulator

#endif
