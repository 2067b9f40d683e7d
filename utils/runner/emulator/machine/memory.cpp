#include "memory.h"

#include "access.h"

namespace emulator
{
namespace
{
constexpr std::string_view heap_name = "a block from malloc";

const char* name_of(Space space)
{
  constexpr const char* names[] = {"generic", "global", "constant", "local", "shared", "shared::cluster"};
  return names[static_cast<int>(space)];
}

std::string outside(std::string_view name, u64 size, u64 offset)
{
  const auto distance = static_cast<i64>(offset);
  return "is out of bounds: it is at offset " + std::string(distance < 0 ? "-" : "") +
         decimal(distance < 0 ? 0 - offset : offset) + " of " + std::string(name) + ", which has " + decimal(size) +
         " bytes";
}

std::string why_not_shared(const Warp& warp, Space space, u64 address)
{
  const std::vector<Block>& blocks = warp.block->cluster->blocks;
  const u64 rank = addresses::rank_of(address);
  const u64 slot = (address >> addresses::shared_shift) % addresses::shared_slots;
  if (rank >= blocks.size() || slot >= blocks[rank].shared.size() || blocks[rank].shared[slot].space != Space::shared)
    return "is in no shared variable";
  if (space == Space::shared && rank != warp.block->rank)
    return "is in another block's shared memory";
  if (blocks[rank].live_warps == 0)
    return "is in the shared memory of a block that has exited";
  const Object& object = blocks[rank].shared[slot];
  return outside(object.name, object.bytes.size(), (address & low_bits(addresses::shared_shift)) - object.start);
}

std::string why_not(const Group& group, unsigned lane, Space space, u64 address)
{
  if (space == Space::generic)
  {
    space = addresses::space_of(address);
    address -= addresses::generic_offset(space);
  }
  if (space == Space::shared || space == Space::cluster)
    return why_not_shared(group.warp, space, address);
  if (space == Space::local)
  {
    const std::vector<StackObject>& locals = group.warp.threads[lane].locals;
    const u64 slot = (address >> addresses::local_shift) - 1;
    if (slot >= locals.size())
      return "is in the frame of no call that is under way";
    return outside("a frame", locals[slot].bytes, (address & low_bits(addresses::local_shift)) - locals[slot].start);
  }
  const std::vector<Object>& objects = group.machine.memory.objects;
  const u64 slot = (address - (space == Space::global ? addresses::global_window : 0)) >> addresses::global_shift;
  if (space == Space::generic || slot >= objects.size() || objects[slot].space != space)
    return "is in no variable or allocation of that state space";
  return outside(objects[slot].name, objects[slot].bytes.size(),
                 (address & low_bits(addresses::global_shift)) - objects[slot].start);
}
} // namespace

void reject_access(const Group& group, unsigned lane, Space space, u64 address, u64 bytes, u64 alignment)
{
  const std::string access = "an access to " + decimal(bytes) + (bytes == 1 ? " byte" : " bytes") + " at the " +
                             name_of(space) + " address " + hex(address) + " ";
  if (find(group, lane, space, address, bytes) == nullptr)
    fault(error::illegal_address, access + why_not(group, lane, space, address), lane);
  if (address % alignment != 0)
    fault(error::misaligned_address, access + "is not aligned to " + decimal(alignment) + " bytes", lane);
  fault(error::illegal_address, access + "writes to constant memory", lane);
}

u8* locate_slowly(const Group& group, unsigned lane, Space space, u64 address, u64 bytes, u64 alignment, Access access)
{
  return locate(group, lane, space, address, bytes, alignment, access);
}

u64 shared_address(unsigned lane, Space space, u64 address)
{
  if (space != Space::generic)
    return address;
  if (addresses::space_of(address) != Space::cluster)
    fault(error::invalid_address_space, "the generic address " + hex(address) + " is not in shared memory", lane);
  return address - addresses::shared_window;
}

void Memory::reserve(u64 bytes)
{
  constexpr u64 most_bytes = u64{768} << 20;
  if (bytes > most_bytes - reserved_)
    unknown("a launch that needs more than " + decimal(most_bytes >> 20) + " MB");
  reserved_ += bytes;
}

u64 Memory::allocate(std::string_view name, u64 bytes, u64 alignment, Space space)
{
  reserve(bytes);
  if (objects.size() == addresses::global_slots)
    unknown("so many allocations");
  objects.push_back({name, space, alignment, std::vector<u8>(bytes)});
  return addresses::global_window + ((objects.size() - 1) << addresses::global_shift) + alignment;
}

u64 Memory::allocate_on_heap(u64 bytes, u64 alignment)
{
  constexpr u64 heap_size = 8 << 20; // the driver's default
  alignment = std::max<u64>(alignment, 16);
  const u64 margin = has_heap_margins ? alignment : 0;
  if (bytes > heap_size || alignment > heap_size || margin + bytes > heap_size - heap_bytes_)
    return 0;
  if (has_heap_margins)
    bytes = addresses::whole_words(bytes);
  heap_bytes_ += margin + bytes;
  return allocate(heap_name, margin + bytes, alignment) + margin;
}

bool Memory::free_on_heap(u64 address)
{
  if ((address - addresses::global_window) >> addresses::global_shift >= objects.size())
    return false;
  Object& object = object_at(address);
  const u64 margin = has_heap_margins ? object.start : 0;
  if (object.name != heap_name || (address & low_bits(addresses::global_shift)) != object.start + margin)
    return false;
  heap_bytes_ -= object.bytes.size();
  reserved_ -= object.bytes.size();
  object = {"a block that was freed", Space::global, object.start, {}};
  return true;
}

void Memory::allocate_aliases(u64 bytes)
{
  for (u64& alias : aliases)
    alias = allocate("the aliased memory", bytes, 4096);
  reserve(bytes);
  reconciled_.resize(bytes);
}

bool Memory::reconcile_aliases()
{
  bool differed = false;
  for (size_t index = 0; index != reconciled_.size(); ++index)
  {
    u8& first = object_at(aliases[0]).bytes[index];
    u8& second = object_at(aliases[1]).bytes[index];
    differed |= first != second;
    first = second = reconciled_[index] = first != reconciled_[index] ? first : second;
  }
  return differed;
}
} // namespace emulator
