// [iterator.rejects] It has no random access where its base has none.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

using Bidirectional = test::IteratorOf<test::Bidirectional>;

TEST_FUNC void rejected(cuda::zip_transform_iterator<test::Digits, int*, Bidirectional> it)
{
  // expected-error@+1 {{rejected operator +=}}
  it += 2;
}
