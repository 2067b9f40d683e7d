// [iterator.rejects] Its base must have random access.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected()
{
  // expected-error@+1 {{static assertion failed}} {{constraint}}
  static_cast<void>(sizeof(cuda::strided_iterator<test::IteratorOf<test::Bidirectional>, int>));
}
