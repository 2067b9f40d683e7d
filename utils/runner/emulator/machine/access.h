// Finds the bytes that an address means, or faults.
#ifndef CCCL_CONFORM_EMULATOR_ACCESS_H
#define CCCL_CONFORM_EMULATOR_ACCESS_H

#include "machine.h"

namespace emulator
{
enum class Access : u8
{
  read,
  write,
  update // a write that may leave the bytes as they are, so the caller counts the change
};

inline u8* within(u8* data, u64 size, u64 offset, u64 bytes)
{
  return offset < size && bytes <= size - offset ? data + offset : nullptr;
}

inline u8* find_object(std::vector<Object>& objects, Space space, u64 address, unsigned shift, u64 bytes)
{
  const u64 slot = address >> shift;
  if (slot >= objects.size() || objects[slot].space != space)
    return nullptr;
  Object& object = objects[slot];
  return within(object.bytes.data(), object.bytes.size(), (address & low_bits(shift)) - object.start, bytes);
}

// Null unless all the bytes are in one object.
[[gnu::always_inline]] inline u8* find(const Group& group, unsigned lane, Space space, u64 address, u64 bytes)
{
  using namespace addresses;
  if (space == Space::generic)
  {
    space = space_of(address);
    address -= generic_offset(space);
  }
  if (space == Space::local)
  {
    Thread& thread = group.warp.threads[lane];
    const u64 slot = (address >> local_shift) - 1;
    if (slot >= thread.locals.size())
      return nullptr;
    const StackObject& local = thread.locals[slot];
    return within(thread.stack.data() + local.at, local.bytes, (address & low_bits(local_shift)) - local.start, bytes);
  }
  if (space == Space::global || space == Space::constant)
    return find_object(group.machine.memory.objects, space, address - (space == Space::global ? global_window : 0),
                       global_shift, bytes);
  Block* block = group.warp.block;
  if (const u64 rank = rank_of(address); rank != block->rank)
  {
    std::vector<Block>& blocks = block->cluster->blocks;
    if (space != Space::cluster || rank >= blocks.size() || blocks[rank].live_warps == 0)
      return nullptr;
    block = &blocks[rank];
  }
  return space == Space::generic
             ? nullptr
             : find_object(block->shared, Space::shared, address & low_bits(rank_shift), shared_shift, bytes);
}

[[noreturn]] void reject_access(const Group& group, unsigned lane, Space space, u64 address, u64 bytes, u64 alignment);

// The alignment is a power of two.
[[gnu::always_inline]] inline u8* locate(const Group& group, unsigned lane, Space space, u64 address, u64 bytes,
                                         u64 alignment, Access access)
{
  u8* found = find(group, lane, space, address, bytes);
  const Space actual = space == Space::generic ? addresses::space_of(address) : space;
  if (found == nullptr || (address & (alignment - 1)) != 0 || (access != Access::read && actual == Space::constant))
    reject_access(group, lane, space, address, bytes, alignment);
  if (access == Access::write && actual != Space::local)
    ++group.machine.changes;
  return found;
}

// An address that has to be in shared memory, without its window if it is generic.
u64 shared_address(unsigned lane, Space space, u64 address);

// Like locate, but out of line, for instructions whose speed does not matter.
u8* locate_slowly(const Group& group, unsigned lane, Space space, u64 address, u64 bytes, u64 alignment, Access access);
} // namespace emulator

#endif
