// [iterator.rejects] Const elements stay const.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

TEST_FUNC void rejected(const int* elements)
{
  // expected-error@+1 {{assignment to const}}
  *thrust::make_strided_iterator(elements, 2) = 1;
}
