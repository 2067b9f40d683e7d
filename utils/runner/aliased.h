// Device memory with two virtual addresses, which is what the alias proxy is about.
#ifndef CCCL_CONFORM_RUNNER_ALIASED_H
#define CCCL_CONFORM_RUNNER_ALIASED_H

#include <cstddef>

namespace runner
{
namespace abi
{
struct MemoryLocation
{
  int type = 1; // a device
  int device = 0;
};

struct AllocationProperties
{
  int type = 1; // pinned
  int handle_types = 0;
  MemoryLocation location;
  void* windows_metadata = nullptr;
  unsigned long long flags = 0;
};

struct MemoryAccess
{
  MemoryLocation location;
  int flags = 3; // read and write
};
} // namespace abi

// `require(name, arguments...)` calls the driver, and throws if the call fails.
struct AliasedMemory
{
  unsigned char* first = nullptr;
  size_t size = 0; // the second mapping follows the first

  // At least `bytes`, zeroed.
  template <class Require>
  static AliasedMemory map(const Require& require, int device, size_t bytes)
  {
    AliasedMemory memory;
    if (bytes == 0)
      return memory;
    abi::AllocationProperties properties;
    abi::MemoryAccess access;
    properties.location.device = access.location.device = device;
    size_t granule = 0;
    require("cuMemGetAllocationGranularity", &granule, &properties, 0);
    memory.size = (bytes + granule - 1) / granule * granule;

    unsigned long long handle = 0;
    require("cuMemCreate", &handle, memory.size, &properties, 0ULL);
    require("cuMemAddressReserve", &memory.first, 2 * memory.size, size_t{0}, nullptr, 0ULL);
    require("cuMemMap", memory.first, memory.size, size_t{0}, handle, 0ULL);
    require("cuMemMap", memory.second(), memory.size, size_t{0}, handle, 0ULL);
    require("cuMemRelease", handle); // the mappings keep it alive
    require("cuMemSetAccess", memory.first, 2 * memory.size, &access, size_t{1});
    require("cuMemsetD8_v2", memory.first, static_cast<unsigned char>(0), memory.size);
    return memory;
  }

  unsigned char* second() const { return first + size; }

  template <class Require>
  void unmap(const Require& require) const
  {
    if (size == 0)
      return;
    require("cuMemUnmap", first, size);
    require("cuMemUnmap", second(), size);
    require("cuMemAddressFree", first, 2 * size);
  }
};
} // namespace runner

#endif
