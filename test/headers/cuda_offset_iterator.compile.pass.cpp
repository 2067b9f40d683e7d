// [headers.alone] [headers.twice] [headers.declares] The header of cuda::offset_iterator stands alone, twice.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#if TEST_HAS_OWN_OFFSET_ITERATOR
#  include <cuda/iterator>
#else
#  include <cuda/offset_iterator.h>
#endif

static_assert(sizeof(cuda::offset_iterator<int*>) >= sizeof(int*));

#if TEST_HAS_OWN_OFFSET_ITERATOR
#  include <cuda/iterator>
#else
#  include <cuda/offset_iterator.h>
#endif

static_assert(sizeof(cuda::offset_iterator<int*, const int*>) >= 2 * sizeof(int*));
