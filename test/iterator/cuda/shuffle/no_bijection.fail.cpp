// [iterator.rejects] Its function must be a bijection, with an index type and a size.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected()
{
  // expected-error@+1 {{static assertion failed}} {{constraint}}
  static_cast<void>(sizeof(cuda::shuffle_iterator<int, test::Twice>));
}
