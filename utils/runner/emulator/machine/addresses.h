// The address windows. Every object has a slot far larger than itself, so an address says which one it is meant for.
#ifndef CCCL_CONFORM_EMULATOR_ADDRESSES_H
#define CCCL_CONFORM_EMULATOR_ADDRESSES_H

#include "../base/basics.h"

namespace emulator::addresses
{
// The top bits of a generic address. A global address is the same as its generic one, as it is on a GPU.
constexpr unsigned window_shift = 52;
constexpr u64 global_window = u64{1} << window_shift;
constexpr u64 constant_window = u64{2} << window_shift;
constexpr u64 local_window = u64{3} << window_shift;
// The low bits see to it that a generic address, cut to 32 bits, is not a shared one.
constexpr u64 shared_window = (u64{4} << window_shift) + (u64{1} << 31);
constexpr u64 function_window = u64{5} << window_shift;

// Within a window: the slot, and then this many bits of offset. No object has slot 0.
constexpr unsigned global_shift = 32;
constexpr unsigned local_shift = 20;
constexpr unsigned shared_shift = 18;
constexpr unsigned function_shift = 4;
constexpr u64 global_slots = u64{1} << (window_shift - global_shift);
constexpr u64 local_slots = u64{1} << (32 - local_shift);

// Above its slot, a shared address has one more than the rank of its block.
constexpr unsigned rank_shift = 27;
constexpr u64 shared_slots = u64{1} << (rank_shift - shared_shift);
constexpr u64 dynamic_shared_slot = 1;
constexpr u64 dynamic_shared_start = 1024;

constexpr u64 most_shared_bytes = 227 * 1024;
constexpr u64 most_local_bytes = 512 * 1024;

// An atomic operation on a narrow type accesses the whole word that holds it.
constexpr u64 whole_words(u64 bytes)
{
  return (bytes + 3) & ~u64{3};
}

// What makes an address in that space a generic one.
constexpr u64 generic_offset(Space space)
{
  if (space == Space::shared || space == Space::cluster)
    return shared_window;
  if (space == Space::local)
    return local_window;
  return space == Space::constant ? constant_window : 0;
}

// Generic, if it is in no window.
constexpr Space space_of(u64 generic)
{
  constexpr Space spaces[] = {Space::generic, Space::global, Space::constant, Space::local, Space::cluster};
  const u64 window = generic >> window_shift;
  return window < std::size(spaces) ? spaces[window] : Space::generic;
}

constexpr u64 rank_of(u64 shared)
{
  return (shared >> rank_shift) - 1;
}

// This serves for generic addresses too. One that was not in shared memory stays out of it.
constexpr u64 in_block(u64 address, u64 rank)
{
  constexpr u64 field = 15;
  return (address & ~(field << rank_shift)) | ((rank < field ? rank + 1 : field) << rank_shift);
}
} // namespace emulator::addresses

#endif
