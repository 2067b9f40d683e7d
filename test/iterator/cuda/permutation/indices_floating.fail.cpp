// [iterator.rejects] Its indices must be integers.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected()
{
  // expected-error@+1 {{static assertion failed}} {{constraint}}
  static_cast<void>(sizeof(cuda::permutation_iterator<int*, double*>));
}
