// [headers.alone] [headers.twice] [headers.declares] <cuda/bit> stands alone, twice, and declares its functions.
// REQUIRES: cccl-3.0

#include <cuda/bit>

static_assert(cuda::bit_reverse(1U) == 0x80000000U);
static_assert(cuda::bitmask<unsigned>(4, 2) == 0x30U);

#include <cuda/bit>

static_assert(cuda::bitfield_insert(0U, 3U, 4, 2) == 0x30U);
static_assert(cuda::bitfield_extract(0x30U, 4, 2) == 3U);
