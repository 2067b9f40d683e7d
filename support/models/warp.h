// What the PTX ISA says about the lanes of a warp: where shfl.sync reads, and the lane masks.
#ifndef CCCL_CONFORM_MODELS_WARP_H
#define CCCL_CONFORM_MODELS_WARP_H

#include "../harness/platform.h"

namespace test::model
{
constexpr uint32_t warp_size = 32;

enum class Shuffle : unsigned char
{
  up,
  down,
  bfly,
  idx
};

struct Source
{
  uint32_t lane;
  bool in_range; // the predicate result; when it is false, a lane reads its own value
};

// `b` is an offset or a lane. `c` has a clamp value in bits 0 to 4 and a segment mask in bits 8 to 12.
TEST_FUNC constexpr Source shfl_source(Shuffle mode, uint32_t lane, uint32_t b, uint32_t c)
{
  const uint32_t offset = b % warp_size;
  const uint32_t segment_mask = (c >> 8) % warp_size;
  const uint32_t segment = lane & segment_mask;
  const uint32_t limit = segment | ((c % warp_size) & ~segment_mask);
  if (mode == Shuffle::up)
    return lane >= limit + offset ? Source{lane - offset, true} : Source{lane, false};

  uint32_t wanted = segment | (offset & ~segment_mask);
  if (mode == Shuffle::down)
    wanted = lane + offset;
  else if (mode == Shuffle::bfly)
    wanted = lane ^ offset;
  return wanted <= limit ? Source{wanted, true} : Source{lane, false};
}

TEST_FUNC constexpr uint32_t lanemask_eq(uint32_t lane)
{
  return uint32_t{1} << lane;
}
TEST_FUNC constexpr uint32_t lanemask_lt(uint32_t lane)
{
  return lanemask_eq(lane) - 1;
}
TEST_FUNC constexpr uint32_t lanemask_le(uint32_t lane)
{
  return lanemask_lt(lane) | lanemask_eq(lane);
}
TEST_FUNC constexpr uint32_t lanemask_ge(uint32_t lane)
{
  return ~lanemask_lt(lane);
}
TEST_FUNC constexpr uint32_t lanemask_gt(uint32_t lane)
{
  return ~lanemask_le(lane);
}
} // namespace test::model

#endif
