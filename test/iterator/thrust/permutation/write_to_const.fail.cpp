// [iterator.rejects] Const elements stay const.
// REQUIRES: cccl-1.2

#include "iterators/thrust.h"
#include "test_macros.h"

TEST_FUNC void rejected(thrust::permutation_iterator<const int*, int*> it)
{
  // expected-error@+1 {{assignment to const}}
  *it = 1;
}
