// [iterator.rejects] Const elements stay const.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected(cuda::permutation_iterator<const int*, int*> it)
{
  // expected-error@+1 {{assignment to const}}
  *it = 1;
}
