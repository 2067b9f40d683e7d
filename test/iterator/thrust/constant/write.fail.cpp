// [iterator.rejects] Its value cannot be written.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

TEST_FUNC void rejected(thrust::constant_iterator<int> it)
{
  // expected-error@+1 {{assignment to const}} {{lvalue required}} {{not assignable}}
  *it = 1;
}
