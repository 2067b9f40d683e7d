// [headers.alone] [headers.twice] [headers.declares] Thrust's header stands alone, twice, and defines offset_iterator.
// REQUIRES: cccl-3.0

#include <thrust/iterator/offset_iterator.h>

static_assert(sizeof(thrust::offset_iterator<int*>) >= sizeof(int*));

#include <thrust/iterator/offset_iterator.h>

static_assert(sizeof(thrust::offset_iterator<int*, const int*>) >= 2 * sizeof(int*));
