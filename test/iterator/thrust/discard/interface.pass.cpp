// [iterator.discard] It takes any value, and keeps its index.
// REQUIRES: cccl-1.4
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  thrust::discard_iterator<> it;
  *it = 1;
  it[2] = 2.5;
  *it++ = test::Point{1, 2};
  CHECK(it == thrust::discard_iterator<>(1));
  CHECK(thrust::make_discard_iterator(5) == thrust::discard_iterator<>(5));
  CHECK_EQ(thrust::make_discard_iterator(5) - thrust::make_discard_iterator(), 5);
  return 0;
}
