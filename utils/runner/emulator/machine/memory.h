// Global and constant memory, which last for a whole run.
#ifndef CCCL_CONFORM_EMULATOR_MEMORY_H
#define CCCL_CONFORM_EMULATOR_MEMORY_H

#include "addresses.h"

namespace emulator
{
// A variable or an allocation.
struct Object
{
  std::string_view name;
  Space space = Space::generic; // no access is in that space, so it marks an empty slot
  u64 start = 0;                // within its slot
  std::vector<u8> bytes;
};

class Memory
{
public:
  std::vector<Object> objects{1}; // by slot

  // Zeroed. Returns its global address.
  u64 allocate(std::string_view name, u64 bytes, u64 alignment, Space space = Space::global);
  Object& object_at(u64 address) { return objects[(address >> addresses::global_shift) % addresses::global_slots]; }

  // For malloc and free. The first gives 0 when the heap is full, and the second false for any other address.
  u64 allocate_on_heap(u64 bytes, u64 alignment);
  bool free_on_heap(u64 address);
  bool has_heap_margins = false; // before each block, where nvcc may put the length of an array, and up to a word after

  // Two addresses for the same bytes. What is stored through one is seen through the other only after reconciling.
  void allocate_aliases(u64 bytes);
  bool reconcile_aliases(); // whether they differed
  u64 aliases[2] = {};

  // Counts what the emulator has taken from the host, and stops the run before that is too much.
  void reserve(u64 bytes);

private:
  std::vector<u8> reconciled_;
  u64 heap_bytes_ = 0;
  u64 reserved_ = 0;
};
} // namespace emulator

#endif
