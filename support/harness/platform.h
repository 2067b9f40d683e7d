// Which compiler, mode and standard a test is being built with. Each TEST_* value is 0 or 1 unless it says otherwise.
#ifndef CCCL_CONFORM_HARNESS_PLATFORM_H
#define CCCL_CONFORM_HARNESS_PLATFORM_H

#if defined(__CUDACC_RTC__)
#  define TEST_MODE_HOST 0
#  define TEST_MODE_DEVICE 0
#  define TEST_MODE_NVRTC 1
#elif defined(__CUDACC__) || defined(__HIP__)
#  define TEST_MODE_HOST 0
#  define TEST_MODE_DEVICE 1
#  define TEST_MODE_NVRTC 0
#else
#  define TEST_MODE_HOST 1
#  define TEST_MODE_DEVICE 0
#  define TEST_MODE_NVRTC 0
#endif

#ifdef __HIP__
#  define TEST_HIP 1
#else
#  define TEST_HIP 0
#endif

// Whether this pass of the compiler makes code for the device.
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#  define TEST_DEVICE_PASS 1
#else
#  define TEST_DEVICE_PASS 0
#endif

#define TEST_COMPILER_NVRTC TEST_MODE_NVRTC

#if defined(__NVCC__) && !TEST_MODE_NVRTC
#  define TEST_COMPILER_NVCC 1
#else
#  define TEST_COMPILER_NVCC 0
#endif

#if defined(__clang__) && !TEST_COMPILER_NVCC && !TEST_COMPILER_NVRTC
#  define TEST_COMPILER_CLANG 1
#else
#  define TEST_COMPILER_CLANG 0
#endif

#if defined(__GNUC__) && !TEST_COMPILER_CLANG && !TEST_COMPILER_NVCC && !TEST_COMPILER_NVRTC
#  define TEST_COMPILER_GCC 1
#else
#  define TEST_COMPILER_GCC 0
#endif

// The year of the standard, as libcu++'s tests spell it.
#if __cplusplus > 201703L
#  define TEST_STD_VER 2020
#else
#  define TEST_STD_VER 2017
#endif

#if defined(__SIZEOF_INT128__) || defined(__CUDACC_RTC_INT128__)
#  define TEST_HAS_INT128 1
#else
#  define TEST_HAS_INT128 0
#endif

#if TEST_MODE_HOST
#  define TEST_FUNC
#  define TEST_DEVICE
#else
#  define TEST_FUNC __host__ __device__
#  define TEST_DEVICE __device__
#endif

#define TEST_NOINLINE __attribute__((noinline))
// Even without optimisation, where each function costs ptxas milliseconds.
#define TEST_INLINE __attribute__((always_inline)) inline

// A function that nothing calls and whose PTX the harness reads.
#define TEST_PROBE TEST_DEVICE TEST_NOINLINE __attribute__((used))

#if TEST_MODE_NVRTC
#  include <cuda/std/cstdint>
using cuda::std::int16_t;
using cuda::std::int32_t;
using cuda::std::int64_t;
using cuda::std::int8_t;
using cuda::std::uint16_t;
using cuda::std::uint32_t;
using cuda::std::uint64_t;
using cuda::std::uint8_t;
#else
#  include <stddef.h>
#  include <stdint.h>
#endif

#endif
