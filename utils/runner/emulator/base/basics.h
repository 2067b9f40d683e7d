// What every part of the emulator uses: lanes, PTX's types, and the ways in which a run can stop.
#ifndef CCCL_CONFORM_EMULATOR_BASICS_H
#define CCCL_CONFORM_EMULATOR_BASICS_H

#include <cstdint>
#include <cstring>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "values are copied to and from the GPU's memory as they are");

namespace emulator
{
using u8 = std::uint8_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i64 = std::int64_t;

constexpr unsigned warp_size = 32;
using Lanes = u32; // one bit for each thread of a warp
constexpr Lanes all_lanes = ~Lanes{0};

constexpr Lanes lane_bit(unsigned lane)
{
  return Lanes{1} << lane;
}

constexpr unsigned first_lane(Lanes lanes)
{
  return __builtin_ctz(lanes);
}

template <class Visit>
void for_lanes(Lanes lanes, Visit visit)
{
  for (; lanes != 0; lanes &= lanes - 1)
    visit(first_lane(lanes));
}

constexpr u64 low_bits(u64 count)
{
  return count >= 64 ? ~u64{0} : (u64{1} << count) - 1;
}

constexpr unsigned bit_width(u64 value)
{
  return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

template <class To, class From>
To bit_cast(From from)
{
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(&to, &from, sizeof(To));
  return to;
}

inline u64 read_bytes(const u8* from, unsigned count)
{
  u64 value = 0;
  std::memcpy(&value, from, count);
  return value;
}

inline void write_bytes(u8* to, unsigned count, u64 value)
{
  std::memcpy(to, &value, count);
}

enum class Kind : u8
{
  bits,
  unsigned_integer,
  signed_integer,
  floating,
  bfloat,
  predicate
};

// Every value is held in 64 bits. Those above its type's are arbitrary, so whoever reads it discards them.
struct Type
{
  Kind kind = Kind::bits;
  u8 bits = 0;
  bool is_pair = false; // as in f16x2; `bits` is then that of one half
  u64 mask = 0;
  u64 sign = 0; // the sign bit of a signed integer, and otherwise zero

  constexpr Type() = default;
  constexpr Type(Kind kind, unsigned bits, bool is_pair = false)
      : kind(kind), bits(static_cast<u8>(bits)), is_pair(is_pair), mask(low_bits(bits)),
        sign(kind == Kind::signed_integer ? (mask >> 1) + 1 : 0)
  {
  }

  constexpr unsigned bytes() const { return bits / (is_pair ? 4 : 8); }
  constexpr bool is_signed() const { return kind == Kind::signed_integer; }
  constexpr bool is_float() const { return kind == Kind::floating || kind == Kind::bfloat; }
  constexpr u64 top_bit() const { return (mask >> 1) + 1; }
  // Integers of any type compare as these do.
  constexpr u64 order(u64 value) const { return (value & mask) ^ sign; }
  constexpr u64 extend(u64 value) const { return order(value) - sign; }
  constexpr bool is_negative(u64 value) const { return (value & sign) != 0; }
};

constexpr Type b32{Kind::bits, 32};
constexpr Type b64{Kind::bits, 64};
constexpr Type f32{Kind::floating, 32};
constexpr Type pred{Kind::predicate, 1};

// In memory that nothing has written, so that a program does not see the zeros that it may hope for.
constexpr u8 unwritten_byte = 0xcd;

// Of no bits if `name`, which has no dot, is not that of a type.
Type type_named(std::string_view name);

enum class Space : u8
{
  generic,
  global,
  constant,
  local,
  shared, // of the thread's own block
  cluster // the shared memory of any block in its cluster
};

enum class Ending : u8
{
  finished,
  fault,
  deadlock,
  budget,
  unknown
};

// The errors that a GPU would give.
namespace error
{
constexpr const char* assertion = "CUDA_ERROR_ASSERT";
constexpr const char* illegal_address = "CUDA_ERROR_ILLEGAL_ADDRESS";
constexpr const char* illegal_instruction = "CUDA_ERROR_ILLEGAL_INSTRUCTION";
constexpr const char* invalid_address_space = "CUDA_ERROR_INVALID_ADDRESS_SPACE";
constexpr const char* invalid_pc = "CUDA_ERROR_INVALID_PC";
constexpr const char* launch_failed = "CUDA_ERROR_LAUNCH_FAILED";
constexpr const char* misaligned_address = "CUDA_ERROR_MISALIGNED_ADDRESS";
constexpr const char* stack_overflow = "CUDA_ERROR_HARDWARE_STACK_ERROR";
} // namespace error

// Thrown to end a run.
struct Stop : std::exception
{
  Stop(Ending how, std::string why, const char* gpu_error = "", unsigned blamed = warp_size)
      : ending(how), explanation(std::move(why)), error(gpu_error), lane(blamed)
  {
  }

  const char* what() const noexcept override { return explanation.c_str(); }

  Ending ending;
  std::string explanation;
  const char* error;
  unsigned lane; // the one to blame, if it is not simply the first that was running
  std::string place;
};

[[noreturn]] void fault(const char* error, std::string_view explanation, unsigned lane = warp_size);
[[noreturn]] void unknown(std::string_view what, std::string_view name = "");

std::string hex(u64 value);
std::string decimal(u64 value);
std::vector<std::string_view> split(std::string_view text, char separator);
} // namespace emulator

#endif
