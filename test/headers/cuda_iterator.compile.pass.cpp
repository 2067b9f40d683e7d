// [headers.alone] [headers.twice] [headers.declares] <cuda/iterator> stands alone, twice, and defines its iterators.
// REQUIRES: cccl-3.1

#include <cuda/iterator>

static_assert(*cuda::counting_iterator<int>(3) == 3);

#include <cuda/iterator>

static_assert(*cuda::constant_iterator<int>(4) == 4);
