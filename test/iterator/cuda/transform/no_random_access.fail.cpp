// [iterator.rejects] It has no random access where its base has none.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

using Bidirectional = test::IteratorOf<test::Bidirectional>;

TEST_FUNC void rejected(cuda::transform_iterator<test::Twice, Bidirectional> it)
{
  // expected-error@+1 {{rejected operator +=}}
  it += 2;
}
