// [iterator.rejects] Its base must have random access.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

TEST_FUNC void rejected()
{
  // expected-error@+1 {{static assertion failed}} {{constraint}}
  static_cast<void>(
      sizeof(thrust::strided_iterator<test::IteratorOf<test::Bidirectional>, thrust::runtime_value<int>>));
}
