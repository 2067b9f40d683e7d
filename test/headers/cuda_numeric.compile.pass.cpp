// [headers.alone] [headers.twice] [headers.declares] <cuda/numeric> stands alone, twice, and declares overflow_cast.
// REQUIRES: cccl-3.0

#include <cuda/numeric>

static_assert(cuda::overflow_cast<signed char>(200).overflow);

#include <cuda/numeric>

static_assert(cuda::overflow_cast<signed char>(100).value == 100);
