// [iterator.rejects] Const elements stay const.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected(cuda::zip_iterator<int*, const int*> it)
{
  // expected-error@+1 {{assignment to const}}
  cuda::std::get<1>(*it) = 1;
}
