// Reads special registers without the library, for those whose value the PTX ISA leaves to the machine.
#ifndef CCCL_CONFORM_GPU_RAW_REGISTERS_H
#define CCCL_CONFORM_GPU_RAW_REGISTERS_H

#include "../test_macros.h"

#define RAW_REGISTER_32(name) TEST_RAW_REGISTER(uint32_t, "mov.u32 %0, %%" #name ";", "=r")
#define RAW_REGISTER_64(name) TEST_RAW_REGISTER(uint64_t, "mov.u64 %0, %%" #name ";", "=l")

#define TEST_RAW_REGISTER(type, instruction, constraint)                                                               \
  []                                                                                                                   \
  {                                                                                                                    \
    type value = 0;                                                                                                    \
    asm volatile(instruction : constraint(value));                                                                     \
    return value;                                                                                                      \
  }()

// For a register that changes: `call` gives something between raw reads of it, made just before and just after.
#define CHECK_LIVE_REGISTER(call, bits, name)                                                                          \
  ::test::check_between(                                                                                               \
      #call,                                                                                                           \
      [] { return ::test::Readings<uint##bits##_t>{RAW_REGISTER_##bits(name), call, RAW_REGISTER_##bits(name)}; })

namespace test
{
// A thread can be moved to another multiprocessor at any time, which changes where it is and what its clock says.
// So a comparison of such registers counts as wrong only if it is wrong this many times in a row.
constexpr int register_attempts = 8;

template <class T>
struct Readings
{
  T raw_before;
  T seen;
  T raw_after;
};

// Out of line, or a wrapper that is not volatile would be read once for all attempts.
template <class Read>
TEST_DEVICE TEST_NOINLINE auto read_afresh(Read read)
{
  return read();
}

// `read` gives Readings. The middle one must lie between the others, in a register that may wrap around.
template <class Read>
TEST_DEVICE void check_between(const char* name, Read read)
{
#pragma unroll 1
  for (int attempt = 1; attempt <= register_attempts; ++attempt)
  {
    const auto [before, seen, after] = read_afresh(read);
    const bool between = seen - before <= after - before;
    if (between || attempt == register_attempts)
      return static_cast<void>(CHECK(between, name, " gave ", seen, " between raw reads of ", before, " and ", after));
  }
}
} // namespace test

#endif
