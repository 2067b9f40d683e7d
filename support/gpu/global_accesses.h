// Checks loads from and stores to global memory. Each thread has a cell of the scratch memory and accesses a different
// part of it, with guard bytes on both sides. A test needs 128 bytes for each thread, and two launches: the first
// only fills the cells, since memory that ld.nc reads must not be written by the same kernel.
#ifndef CCCL_CONFORM_GPU_GLOBAL_ACCESSES_H
#define CCCL_CONFORM_GPU_GLOBAL_ACCESSES_H

#include "../test_macros.h"

// Macros, since a wrapper is an overload set, and since hundreds of them are to compile quickly.
#define CHECK_LOAD(T, wrapper) TEST_LOAD(T, wrapper, )
#define CHECK_STORE(T, wrapper) TEST_STORE(T, wrapper, )
#define CHECK_LOAD_WITH_POLICY(T, wrapper, policy) TEST_LOAD(T, wrapper, , policy)
#define CHECK_STORE_WITH_POLICY(T, wrapper, policy) TEST_STORE(T, wrapper, , policy)

// With one type of each width up to 128 bits.
#define CHECK_LOADS(wrapper) TEST_EACH_WIDTH(TEST_LOAD, wrapper, )
#define CHECK_STORES(wrapper) TEST_EACH_WIDTH(TEST_STORE, wrapper, )
#define CHECK_LOADS_WITH_POLICY(wrapper, policy) TEST_EACH_WIDTH(TEST_LOAD, wrapper, , policy)
#define CHECK_STORES_WITH_POLICY(wrapper, policy) TEST_EACH_WIDTH(TEST_STORE, wrapper, , policy)

// In a lambda, because under -G one long function compiles more slowly than its parts.
#define TEST_EACH_WIDTH(access, ...)                                                                                   \
  [&]                                                                                                                  \
  {                                                                                                                    \
    access(uint8_t, __VA_ARGS__);                                                                                      \
    access(uint16_t, __VA_ARGS__);                                                                                     \
    access(uint32_t, __VA_ARGS__);                                                                                     \
    access(uint64_t, __VA_ARGS__);                                                                                     \
    access(uint4, __VA_ARGS__);                                                                                        \
  }()
#define TEST_LOAD(T, wrapper, ...)                                                                                     \
  ::test::check_loaded<T>(#wrapper, wrapper(cuda::ptx::space_global, ::test::load_source<T>() __VA_ARGS__))
#define TEST_STORE(T, wrapper, ...)                                                                                    \
  (wrapper(cuda::ptx::space_global, ::test::cell_part<T>(), ::test::value_to_store<T>() __VA_ARGS__),                  \
   ::test::check_stored<T>(#wrapper))

namespace test
{
namespace detail
{
constexpr uint32_t cell_size = 128;
constexpr uint32_t guard_size = 32;

// No two bytes of a cell are the same, and each position has its sign bit set in some cells and clear in others.
TEST_DEVICE inline unsigned char cell_byte(uint32_t offset)
{
  return static_cast<unsigned char>((offset * 167) + (threadIdx.x * 58) + 1);
}

TEST_DEVICE inline unsigned char* cell()
{
  return scratch() + (static_cast<size_t>(threadIdx.x) * cell_size);
}

// Odd multiples of the size are among them, where any wider access is misaligned.
TEST_DEVICE inline uint32_t part_offset(uint32_t size)
{
  return guard_size + ((threadIdx.x * size) % (cell_size - (2 * guard_size)));
}

TEST_DEVICE TEST_NOINLINE inline void check_loaded(const char* name, Text type, const void* value, uint32_t size)
{
#pragma unroll 1
  for (uint32_t index = 0; index != size; ++index)
    CHECK_EQ(static_cast<const unsigned char*>(value)[index], cell_byte(part_offset(size) + index), "byte ", index,
             " of the ", type, " from ", name);
}

// Also puts the cell's own bytes back.
TEST_DEVICE TEST_NOINLINE inline void check_stored(const char* name, Text type, uint32_t size)
{
  volatile unsigned char* const bytes = cell();
#pragma unroll 1
  for (uint32_t offset = 0; offset != cell_size; ++offset)
  {
    const uint32_t index = offset - part_offset(size);
    const unsigned char seen = bytes[offset];
    const unsigned char expected = index < size ? ~cell_byte(offset) : cell_byte(offset);
    CHECK_EQ(seen, expected, index < size ? "byte " : "the guard byte ", static_cast<int>(index), " after ", name,
             " of ", type);
    if (index < size)
      bytes[offset] = cell_byte(offset);
  }
}
} // namespace detail

// Fills the cells in the first launch, and is true after it.
TEST_DEVICE inline bool cells_ready()
{
  if (launch_index() != 0)
    return true;
#pragma unroll 1
  for (uint32_t offset = 0; offset != detail::cell_size; ++offset)
    detail::cell()[offset] = detail::cell_byte(offset);
  return false;
}

template <class T>
TEST_DEVICE T* cell_part()
{
  return reinterpret_cast<T*>(detail::cell() + detail::part_offset(sizeof(T)));
}

template <class T>
TEST_DEVICE const T* load_source()
{
  return cell_part<T>();
}

template <class T>
TEST_DEVICE TEST_NOINLINE void check_loaded(const char* name, T value)
{
  detail::check_loaded(name, type_name<T>(), static_cast<const void*>(&value), sizeof(T));
}

// Every bit differs from the one that it is to replace.
template <class T>
TEST_DEVICE TEST_NOINLINE T value_to_store()
{
  unsigned char bytes[sizeof(T)];
  for (uint32_t index = 0; index != sizeof(T); ++index)
    bytes[index] = ~detail::cell_byte(detail::part_offset(sizeof(T)) + index);
  T value;
  memcpy(static_cast<void*>(&value), bytes, sizeof(T));
  return value;
}

template <class T>
TEST_DEVICE TEST_NOINLINE void check_stored(const char* name)
{
  detail::check_stored(name, type_name<T>(), sizeof(T));
}

TEST_DEVICE inline void check_unchanged(const char* name)
{
  detail::check_stored(name, type_name<void>(), 0);
}

// A real operand for the wrappers that take a cache policy. It needs sm_80.
TEST_DEVICE inline uint64_t evict_last_policy()
{
  uint64_t policy = 0;
  asm("createpolicy.fractional.L2::evict_last.b64 %0, 1.0;" : "=l"(policy));
  return policy;
}
} // namespace test

#endif
