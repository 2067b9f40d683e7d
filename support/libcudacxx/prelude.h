// What a test of the libcu++ dialect may take for granted. All else here is prefixed, since any name may be the test's.
#ifndef CCCL_CONFORM_LIBCUDACXX_PRELUDE_H
#define CCCL_CONFORM_LIBCUDACXX_PRELUDE_H

#ifndef __CUDACC_RTC__
#  include <stdio.h>
#  include <stdlib.h>

// The test's host code sets these for its device code.
inline int cuda_thread_count = 1;
inline int cuda_cluster_size = 1;
#endif

#ifdef __CUDACC__
namespace cccl_conform
{
#  include "../harness/protocol.h"
} // namespace cccl_conform

extern "C"
{
  __device__ cccl_conform::test::detail::State cccl_conform_state;
  __device__ char cccl_conform_lenient; // the emulator looks for this name
}

__host__ __device__ int cccl_conform_main(int, char**);
#  define main(...) __host__ __device__ cccl_conform_main(__VA_ARGS__)
#else
// A CUDA compiler includes these by itself.
#  include <new>
#  include <string.h>

#  define __host__
#  define __device__
#endif

#ifndef __CUDACC_RTC__
namespace cccl_conform
{
// In the words of support/harness/checks.h.
inline void tell(const char* key, const char* text)
{
  fprintf(stderr, "\n@cccl-conform %s %s\n", key, text);
}

inline void tell_of_a_check()
{
  [[maybe_unused]] static const bool is_told = (tell("checked", "1"), true);
}
} // namespace cccl_conform
#endif

namespace cccl_conform
{
__host__ __device__ constexpr void note_check()
{
  if (__builtin_is_constant_evaluated())
    return;
#ifdef __CUDA_ARCH__
  cccl_conform_state.checked = 1;
#else
  tell_of_a_check();
#endif
}
} // namespace cccl_conform

#if defined(__CUDACC__) && !defined(__CUDACC_RTC__)
#  define CUDA_CALL(status, ...) ((status = (__VA_ARGS__)) == cudaSuccess ? void() : ::cccl_conform::give_up(status))

namespace cccl_conform
{
[[noreturn]] inline void give_up(cudaError_t status)
{
  tell("error", cudaGetErrorName(status));
  exit(1);
}
} // namespace cccl_conform
#endif

#include "noted_assert.h"

#endif
