// [iterator.rejects] It cannot be read.
// REQUIRES: cccl-1.4

#include "iterators/thrust.h"
#include "test_macros.h"

TEST_FUNC void rejected(thrust::discard_iterator<> it, int& value)
{
  // expected-error@+1 {{cannot convert}} {{no suitable conversion}} {{no viable conversion}} {{incompatible type}}
  value = *it;
}
