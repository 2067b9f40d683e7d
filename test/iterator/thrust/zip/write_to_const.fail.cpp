// [iterator.rejects] Const elements stay const.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

TEST_FUNC void rejected(thrust::zip_iterator<thrust::tuple<int*, const int*>> it)
{
  // expected-error@+1 {{assignment to const}}
  thrust::get<1>(*it) = 1;
}
