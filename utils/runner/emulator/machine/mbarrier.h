// An mbarrier. Its layout is opaque to programs, so the emulator has its own.
#ifndef CCCL_CONFORM_EMULATOR_MBARRIER_H
#define CCCL_CONFORM_EMULATOR_MBARRIER_H

#include "../base/basics.h"

namespace emulator
{
// It is also the state that an arrival returns.
struct Mbarrier
{
  static constexpr unsigned count_bits = 20;
  static constexpr i64 most = low_bits(count_bits);
  static constexpr u64 initialised = 2; // in the top two bits, where unwritten memory has 3

  i64 expected = 0;
  i64 pending = 0;
  i64 bytes = 0; // below 0 if they land before they are expected
  u64 phase = 0;

  static Mbarrier unpack(u64 bits)
  {
    const auto field = [&](unsigned index, unsigned width)
    { return static_cast<i64>((bits >> (index * count_bits)) & low_bits(width)); };
    return {field(0, count_bits), field(1, count_bits), field(2, count_bits + 1) - most, (bits >> 61) % 2};
  }

  u64 pack() const
  {
    return static_cast<u64>(expected | (pending << count_bits) | ((bytes + most) << (2 * count_bits))) | (phase << 61) |
           (initialised << 62);
  }

  static Mbarrier read(const u8* place, unsigned lane = warp_size)
  {
    const u64 bits = read_bytes(place, sizeof bits);
    if (bits >> 62 != initialised)
      fault(error::illegal_instruction, "the mbarrier is not initialised", lane);
    return unpack(bits);
  }

  // Completes the phase if nothing is owed.
  void write(u8* place, unsigned lane = warp_size)
  {
    if (pending < 0 || expected < 0)
      fault(error::illegal_instruction, "the mbarrier gets more arrivals than it expects", lane);
    if (pending > most || bytes > most || bytes < -most)
      fault(error::illegal_instruction, "a count of the mbarrier goes beyond " + decimal(most), lane);
    if (pending == 0 && bytes == 0)
    {
      phase ^= 1;
      pending = expected;
    }
    write_bytes(place, sizeof(u64), pack());
  }
};
} // namespace emulator

#endif
