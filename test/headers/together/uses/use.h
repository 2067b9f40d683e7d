// The files beside this one each include a public header and use it. They take nothing from the harness, whose own
// includes could supply what that header lacks.
#ifndef CCCL_CONFORM_USES_USE_H
#define CCCL_CONFORM_USES_USE_H

// Code is generated for such a function though nothing calls it, and each translation unit has its own.
#if defined(__CUDACC__) || defined(__HIP__)
#  define TEST_USE [[maybe_unused]] static __host__ __device__ __attribute__((used))
#  define TEST_DEVICE_USE [[maybe_unused]] static __device__ __attribute__((used))
#  define TEST_USABLE __host__ __device__
#else
#  define TEST_USE [[maybe_unused]] static __attribute__((used))
#  define TEST_USABLE
#endif

#endif
