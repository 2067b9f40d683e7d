// [headers.alone] [headers.twice] [headers.declares] <cuda/cmath> stands alone, twice, and declares ceil_div.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

static_assert(cuda::ceil_div(7, 2) == 4);

#include <cuda/cmath>

static_assert(cuda::ceil_div(9, 2) == 5);
