// A tensor map. Its layout is opaque to programs, so the emulator has its own.
#ifndef CCCL_CONFORM_EMULATOR_TENSOR_MAP_H
#define CCCL_CONFORM_EMULATOR_TENSOR_MAP_H

#include "../base/basics.h"

namespace emulator
{
struct TensorMap
{
  static constexpr unsigned most_axes = 5;
  static constexpr u32 encoded = 0x70616d74;

  u64 address;
  u64 strides[most_axes - 1]; // in bytes, of all axes but the innermost
  u32 sizes[most_axes];
  u32 box[most_axes];
  u32 element_strides[most_axes];
  u32 last_axis;
  u32 element_type; // this and the next three are numbered as for tensormap.replace
  u32 interleave;
  u32 swizzle;
  u32 fill;
  u32 mark;
  u32 unused;
};

static_assert(sizeof(TensorMap) == 128);

// Copies go on using a map as they first saw it, until a fence acquires it again.
struct AcquiredMap
{
  u64 address;
  TensorMap map;
};
} // namespace emulator

#endif
