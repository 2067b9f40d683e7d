// [iterator.rejects] Const elements stay const.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected(const int* elements)
{
  // expected-error@+1 {{assignment to const}}
  *cuda::make_strided_iterator(elements, 2) = 1;
}
