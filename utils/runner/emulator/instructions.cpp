// Every group of instructions.
#include "instructions/accesses.cpp"
#include "instructions/atomics.cpp"
#include "instructions/barriers.cpp"
#include "instructions/bits.cpp"
#include "instructions/comparisons.cpp"
#include "instructions/control.cpp"
#include "instructions/conversions.cpp"
#include "instructions/copies.cpp"
#include "instructions/fences.cpp"
#include "instructions/float_arithmetic.cpp"
#include "instructions/integers.cpp"
#include "instructions/mbarriers.cpp"
#include "instructions/moves.cpp"
#include "instructions/special_registers.cpp"
#include "instructions/tensors.cpp"
#include "instructions/warps.cpp"

namespace emulator
{
const std::vector<Instruction>& all_instructions()
{
  const auto join = [](const auto&... groups)
  {
    std::vector<Instruction> joined;
    for (const auto& [first, last] : {std::pair(std::begin(groups), std::end(groups))...})
      joined.insert(joined.end(), first, last);
    return joined;
  };
  static const std::vector<Instruction> all =
      join(accesses::entries, atomics::entries, barriers::entries, bits::entries, comparisons::entries,
           control::entries, conversions::entries, copies::entries, fences::entries, float_arithmetic::entries,
           integers::entries, mbarriers::entries, moves::entries, tensors::entries, warps::entries);
  return all;
}
} // namespace emulator
