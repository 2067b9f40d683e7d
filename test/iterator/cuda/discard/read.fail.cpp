// [iterator.rejects] It cannot be read.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC void rejected(cuda::discard_iterator it, int& value)
{
  // expected-error@+1 {{cannot convert}} {{no suitable conversion}} {{no viable conversion}} {{incompatible type}}
  value = *it;
}
