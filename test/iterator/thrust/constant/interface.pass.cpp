// [iterator.constant] It yields its value at every index, and is made with or without one.
// REQUIRES: cccl-1.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  const thrust::constant_iterator<int> plain(10);
  CHECK(*plain == 10 && plain[13] == 10 && plain.value() == 10);
  CHECK(thrust::make_constant_iterator(10) == plain);
  CHECK_EQ(*thrust::make_constant_iterator('x'), 'x');
  CHECK_EQ(*thrust::constant_iterator<int>(), 0);

  const auto placed = thrust::make_constant_iterator(2.5, 1LL << 40);
  CHECK(*placed == 2.5);
  CHECK(placed == thrust::constant_iterator<double, long long>(2.5, 1LL << 40));
  CHECK_EQ(placed - thrust::make_constant_iterator(2.5, 1LL), (1LL << 40) - 1);
  CHECK_EQ((placed - thrust::make_constant_iterator<double, long long>(2.5)), 1LL << 40);
  return 0;
}
