// [integer.signature] Without a template argument, bitmask gives a uint32_t.
// REQUIRES: cccl-3.1

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

ASSERT_SAME_TYPE(decltype(cuda::bitmask(1, 2)), uint32_t);
static_assert(cuda::bitmask(28, 4) == 0xf0000000U);
