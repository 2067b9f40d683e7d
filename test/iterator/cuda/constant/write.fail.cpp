// [iterator.rejects] Its value cannot be written.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected(cuda::constant_iterator<int> it)
{
  // expected-error@+1 {{assignment to const}} {{lvalue required}} {{not assignable}}
  *it = 1;
}
