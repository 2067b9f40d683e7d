// Lets a long search cut itself short on the emulator. It asks at run time, so that its PTX is the same as on a GPU.
#ifndef CCCL_CONFORM_HARNESS_EMULATION_H
#define CCCL_CONFORM_HARNESS_EMULATION_H

#include "platform.h"

#if !TEST_MODE_HOST
// The emulator sets the first before a launch, and reports the second after it.
extern "C"
{
  __device__ unsigned cccl_conform_emulated;
  __device__ unsigned long long cccl_conform_swept;
}
#endif

namespace test
{
TEST_FUNC inline bool is_emulated()
{
#if TEST_DEVICE_PASS
  return cccl_conform_emulated != 0;
#else
  return false;
#endif
}

// Adds the cases that this thread has tried to the size that the result shows.
TEST_FUNC inline void count_swept([[maybe_unused]] unsigned long long cases)
{
#if TEST_DEVICE_PASS
  if (is_emulated())
    atomicAdd(&cccl_conform_swept, cases);
#endif
}
} // namespace test

#endif
