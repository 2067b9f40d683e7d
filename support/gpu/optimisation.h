// Tells the long searches when to cut themselves short: unoptimised device code is far too slow for all their cases.
#ifndef CCCL_CONFORM_GPU_OPTIMISATION_H
#define CCCL_CONFORM_GPU_OPTIMISATION_H

#include "../harness/platform.h"

namespace test
{
#if defined(__CUDACC_DEBUG__) || (TEST_COMPILER_CLANG && !defined(__OPTIMIZE__))
constexpr bool is_optimised = false;
#else
constexpr bool is_optimised = true;
#endif

// One build of each mode is enough for the longest searches.
#ifdef CCCL_ENABLE_ASSERTIONS
constexpr bool searches_longest = false;
#else
constexpr bool searches_longest = is_optimised;
#endif
} // namespace test

#endif
