// [iterator.zip] It is made from its parts with no tuple round them, and may have just one.
// REQUIRES: cccl-3.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int numbers[] = {1, 2, 3};
  char letters[] = {'a', 'b', 'c'};
  CHECK(*(thrust::make_zip_iterator(numbers + 0, letters + 1) + 1) == thrust::make_tuple(2, 'c'));
  const thrust::zip_iterator<thrust::tuple<int*, char*>> direct(numbers + 2, letters + 0);
  CHECK(*direct == thrust::make_tuple(3, 'a'));
  CHECK_EQ(thrust::get<0>(*thrust::make_zip_iterator(numbers + 1)), 2);
  return 0;
}
