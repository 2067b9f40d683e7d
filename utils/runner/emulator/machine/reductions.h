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

// Whether PTX has that operation on that type anywhere.
bool can_reduce(Reduction reduction, Type type);
u64 reduce(Reduction reduction, Type type, bool flushes, u64 old, u64 value);
} // namespace emulator

#endif
