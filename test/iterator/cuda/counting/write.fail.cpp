// [iterator.rejects] Its count cannot be written.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected(cuda::counting_iterator<int> it)
{
  // expected-error@+1 {{assignment to const}} {{lvalue required}} {{not assignable}}
  *it = 1;
}
