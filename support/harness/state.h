// The one State of a test program, on whichever side the code runs.
#ifndef CCCL_CONFORM_HARNESS_STATE_H
#define CCCL_CONFORM_HARNESS_STATE_H

#include "platform.h"
#include "protocol.h"

#if !TEST_MODE_HOST
extern "C"
{
  __device__ test::detail::State cccl_conform_state;
}
#endif

namespace test::detail
{
// The keys of the checks that have failed, in the order of their messages.
#if !TEST_MODE_HOST
static __device__ unsigned long long device_failures[most_messages];
#endif

#if !TEST_MODE_NVRTC
inline State host_state;
inline unsigned long long host_failures[most_messages];
#endif

TEST_FUNC inline State& state()
{
#if TEST_DEVICE_PASS
  return cccl_conform_state;
#else
  return host_state;
#endif
}
} // namespace test::detail

#endif
