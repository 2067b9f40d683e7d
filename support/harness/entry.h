// Calls a test's `main`. The harness includes this after the test, and then writes the entry points.
#ifndef CCCL_CONFORM_HARNESS_ENTRY_H
#define CCCL_CONFORM_HARNESS_ENTRY_H

#include "checks.h"

namespace test::detail
{
#if !TEST_MODE_HOST
TEST_DEVICE inline void finish_thread(int status)
{
  if (status != 0)
    state().status = status;
  atomicAdd(&state().returned, 1ULL);
}
#endif

#if !TEST_MODE_NVRTC
inline void tell_number(const char* key, int number)
{
  char text[16];
  snprintf(text, sizeof text, "%d", number);
  tell(key, text);
}

inline int run_on_host(int (*test_main)(int, char**), char* program, const char* seed)
{
  host_state.seed = strtoull(seed, nullptr, 10);
  // A static initialiser's checks may be a neighbour's.
  host_state.checked = 0;
  if (host_state.failed != 0)
    tell("failed_before_main", "1");
  char* arguments[] = {program, nullptr};
  tell_number("status", test_main(1, arguments));
  tell_number("checked", static_cast<int>(host_state.checked));
  return 0;
}
#endif

#ifdef TEST_WHOLE_PROGRAM
// Like run_on_host, for a `main` that launches kernels which have checks of their own.
inline int run_with_kernels(int (*test_main)(int, char**), char* program, const char* seed)
{
  State device{};
  device.seed = strtoull(seed, nullptr, 10);
  cudaError_t error = cudaHostAlloc(&device.report, sizeof(Report), cudaHostAllocMapped);
  if (error == cudaSuccess)
  {
    memset(device.report, 0, sizeof(Report));
    error = cudaMemcpyToSymbol(cccl_conform_state, &device, sizeof device);
  }
  if (error != cudaSuccess)
  {
    tell("unable", cudaGetErrorName(error));
    return 0;
  }
  run_on_host(test_main, program, seed);
  const Report* report = device.report;
  const bool short_of_memory = cudaPeekAtLastError() == cudaErrorMemoryAllocation;
  error = short_of_memory ? cudaErrorMemoryAllocation : cudaDeviceSynchronize();
  if (error == cudaSuccess)
    error = cudaMemcpyFromSymbol(&device, cccl_conform_state, sizeof device);
  for (const char* message : report->messages)
    if (message[0] != '\0')
      tell("failure", message);
  if (error != cudaSuccess)
    tell("error", cudaGetErrorName(error));
  if (report->expected_stop != no_stop)
    tell_number("expected_stop", report->expected_stop);
  if (device.checked != 0)
    tell_number("checked", 1);
  return 0;
}
#endif
} // namespace test::detail

#endif
