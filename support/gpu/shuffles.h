// Compares shfl.sync with its model for every offset, clamp value and segment mask.
//
// A lane keeps one member mask for a whole search, and lanes outside it never wait for anything. So no wrong wrapper
// can leave two parts of a warp waiting for each other.
#ifndef CCCL_CONFORM_GPU_SHUFFLES_H
#define CCCL_CONFORM_GPU_SHUFFLES_H

#include "../harness/emulation.h"
#include "../models/warp.h"
#include "../test_macros.h"
#include "operand_types.h"
#include "../harness/search.h"

namespace test
{
constexpr uint32_t full_mask = 0xffffffff;
constexpr uint32_t partial_masks = 64;

// For one-dimensional launches.
TEST_DEVICE inline uint32_t lane_index()
{
  return threadIdx.x % model::warp_size;
}
TEST_DEVICE inline uint32_t warp_index()
{
  return ((blockIdx.x * blockDim.x) + threadIdx.x) / model::warp_size;
}

// This warp's among `partial_masks` masks that are neither empty nor full: runs, combs, single lanes, seeded ones.
TEST_DEVICE TEST_NOINLINE inline uint32_t partial_mask()
{
  const uint32_t regular[] = {0x0000ffff, 0xffff0000, 0x000000ff, 0x00ff0000, 0x00000ff0, 0x7fffffff,
                              0xfffffffe, 0x55555555, 0xaaaaaaaa, 0x0f0f0f0f, 0x88888888, 0x80000001,
                              0x00000001, 0x00000020, 0x80000000, 0x00018000};
  const uint32_t number = warp_index() % partial_masks;
  if (number < sizeof(regular) / sizeof(*regular))
    return regular[number];
  const uint64_t noise = Random(number).next();
  const auto bits = static_cast<uint32_t>(number % 2 == 0 ? noise : noise & (noise >> 32));
  return (bits | model::lanemask_eq(number % model::warp_size)) & ~model::lanemask_eq((number + 7) % model::warp_size);
}

// The part of a warp that this lane is in, when the warp is split into partial_mask() and the rest.
TEST_DEVICE inline uint32_t split_mask()
{
  const uint32_t part = partial_mask();
  return (part & model::lanemask_eq(lane_index())) != 0 ? part : ~part;
}

struct ShuffleCall
{
  model::Shuffle mode;
  uint32_t bits;
  uint32_t b;
  uint32_t c;
  uint32_t mask;
};

struct ShufflePlan
{
  uint32_t mask = full_mask;
  uint32_t masks = 1; // how many different masks the grid's warps have, in turn
  model::Shuffle first_mode = model::Shuffle::up;
  model::Shuffle last_mode = model::Shuffle::idx;
  bool up_past_lane_zero = true; // whether an upward offset may be greater than the lane
};

namespace detail
{
// Five bits each of offset, clamp value and segment mask, and one bit that gives every lane an offset of its own.
constexpr uint32_t shuffle_cases = 1U << 16;
constexpr uint32_t shuffle_boundaries = 128;

TEST_DEVICE inline uint32_t shuffle_cases_per_warp()
{
  if (is_emulated())
    return searches_longest ? 16 : 4;
  return is_optimised ? shuffle_cases : 16;
}

// The number of a search's case. A search that is cut short tries the boundaries first: each field with none, the
// lowest, the highest and all of its bits set. An odd factor permutes the others, which scatters it over all of them.
TEST_DEVICE TEST_NOINLINE inline uint32_t shuffle_number(uint32_t step)
{
  if (step >= shuffle_boundaries)
    return ((step - shuffle_boundaries) * 40503) % shuffle_cases;
  const uint32_t fields[] = {0, 1, 16, 31};
  return fields[step % 4] | fields[step / 4 % 4] << 5 | fields[step / 16 % 4] << 10 | step / 64 << 15;
}

// Different in each lane. As floats they include NaNs, subnormals and fractions.
TEST_DEVICE inline uint32_t shuffled_bits(uint32_t lane, uint32_t number)
{
  return ((number * model::warp_size) + lane) * 0x9e3779b1;
}

TEST_DEVICE TEST_NOINLINE inline ShuffleCall legal_shuffle(ShufflePlan plan, model::Shuffle mode, uint32_t number)
{
  const uint32_t lane = lane_index();
  const uint32_t b = (number + ((number >> 15) * lane * 11)) % 32;
  const uint32_t c = ((number >> 5) % 32) | (((number >> 10) % 32) << 8);
  const bool reads_member = (plan.mask & model::lanemask_eq(model::shfl_source(mode, lane, b, c).lane)) != 0;
  const bool past_lane_zero = mode == model::Shuffle::up && b > lane;
  // A lane whose case is undefined, or not in the plan, reads itself instead.
  const uint32_t itself = mode == model::Shuffle::idx ? lane : 0;
  const bool keep = reads_member && (plan.up_past_lane_zero || !past_lane_zero);
  return {mode, shuffled_bits(lane, number), keep ? b : itself, c, plan.mask};
}

struct ShuffleResults
{
  uint32_t plain;
  uint32_t beside_predicate;
  bool predicate;
};

TEST_DEVICE TEST_NOINLINE inline void check_result(const char* name, ValueType data, const char* overload,
                                                   ShuffleCall call, uint32_t seen_bits, uint32_t expected_bits)
{
  const Text type = data.name();
  const TypedBits seen = data.value(seen_bits);
  const TypedBits expected = data.value(expected_bits);
  // Users' files of known defects quote this check as it is written.
  CHECK_EQ(seen, expected, name, type, overload, call.b, ", ", hex(call.c), ", ", hex(call.mask), ") in lane ",
           lane_index());
}

// Whether it was right.
TEST_DEVICE TEST_NOINLINE inline bool check_shuffle(ValueType type, ShuffleCall call, uint32_t number,
                                                    ShuffleResults seen)
{
  const model::Source source = model::shfl_source(call.mode, lane_index(), call.b, call.c);
  const uint32_t expected = shuffled_bits(source.lane, number);
  const bool right = seen.plain == expected && seen.beside_predicate == expected && seen.predicate == source.in_range;
  // A check writes to memory, so of the cases that agree only the first goes on to one.
  if (number != 0 && right)
    return true;
  const char* name = "shfl_sync_idx(";
  if (call.mode == model::Shuffle::up)
    name = "shfl_sync_up(";
  else if (call.mode == model::Shuffle::down)
    name = "shfl_sync_down(";
  else if (call.mode == model::Shuffle::bfly)
    name = "shfl_sync_bfly(";
  check_result(name, type, ", ", call, seen.plain, expected);
  check_result(name, type, ", pred, ", call, seen.beside_predicate, expected);
  check_result(name, type.name(), ", pred (shown), ", call, seen.predicate, source.in_range);
  return right;
}
} // namespace detail

// `shuffle(call)` and `shuffle(call, predicate)` call the two overloads under test, and give the resulting bits.
template <class Shuffler>
TEST_DEVICE void check_shuffles(Shuffler shuffle, ValueType type, ShufflePlan plan)
{
  if ((plan.mask & model::lanemask_eq(lane_index())) == 0)
    return;
  // The warps that have the same mask share its cases. On the emulator all masks share them.
  const uint32_t searches = is_emulated() ? 1 : plan.masks;
  const uint32_t sharers = gridDim.x * blockDim.x / model::warp_size / searches;
  const uint32_t most = detail::shuffle_cases_per_warp();
  uint32_t step = warp_index() / searches;
#pragma unroll 1
  for (uint32_t done = 0; done != most && step < detail::shuffle_boundaries + detail::shuffle_cases;
       ++done, step += sharers)
  {
    const uint32_t number = detail::shuffle_number(step);
    const int modes = static_cast<int>(plan.last_mode) - static_cast<int>(plan.first_mode) + 1;
    ShuffleCall calls[4];
    detail::ShuffleResults seen[4];
#pragma unroll 1
    for (int index = 0; index != modes; ++index)
    {
      const auto mode = static_cast<model::Shuffle>(static_cast<int>(plan.first_mode) + index);
      const ShuffleCall call = calls[index] = detail::legal_shuffle(plan, mode, number);
      // It starts out wrong, so that a wrapper has to write it.
      seen[index].predicate = !model::shfl_source(mode, lane_index(), call.b, call.c).in_range;
      // CCCL documents that all members must be active at the call.
      __syncwarp(plan.mask);
      seen[index].plain = shuffle(call);
      __syncwarp(plan.mask);
      seen[index].beside_predicate = shuffle(call, seen[index].predicate);
    }
    count_swept(modes);
    bool right = true;
#pragma unroll 1
    for (int index = 0; index != modes; ++index)
      right &= detail::check_shuffle(type, calls[index], number, seen[index]);
    // Reporting a failure can part the lanes for good, and a further call would then not be legal.
    if (__all_sync(plan.mask, static_cast<int>(right)) == 0)
      return;
  }
}

// The whole warp makes one call together, each half with its own mask. In check_shuffles the parts may drift apart.
template <class Shuffler>
TEST_DEVICE void check_half_warps(Shuffler shuffle, ValueType type)
{
  const uint32_t lane = lane_index();
  const uint32_t mask = 0xffffU << (lane & 16);
  const ShuffleCall call{model::Shuffle::bfly, detail::shuffled_bits(lane, 0), 1, 31, mask};
  __syncwarp();
  detail::check_result("shfl_sync_bfly(", type, ", ", call, shuffle(call), detail::shuffled_bits(lane ^ 1, 0));
  __syncwarp();
}
} // namespace test

#endif
