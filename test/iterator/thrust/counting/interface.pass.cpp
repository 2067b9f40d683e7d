// [iterator.counting] It counts up from its start.
// REQUIRES: cccl-1.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  const thrust::counting_iterator<int> first(10);
  CHECK(*first == 10 && first[1] == 11 && first[100] == 110 && first[-20] == -10);
  CHECK_EQ((first + 3) - first, 3);
  CHECK_EQ(*thrust::counting_iterator<int>(), 0);
  static_assert(!test::lib::is_convertible<int, thrust::counting_iterator<int>>::value);

  const thrust::counting_iterator<double> fractional(0.5);
  CHECK(fractional[2] == 2.5 && fractional + 2 != fractional && fractional + 2 == fractional + 1 + 1);
  CHECK_EQ((fractional + 7) - (fractional + 2), 5);
  return 0;
}
