// [iterator.permutation] It gathers and scatters by its indices, which need not be distinct.
// REQUIRES: cccl-1.2
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int values[] = {10, 20, 30, 40, 50, 60};
  const unsigned char indices[] = {4, 0, 4, 2};
  const thrust::permutation_iterator<int*, const unsigned char*> it(values, indices);
  ASSERT_SAME_TYPE(decltype(*it), int&);
  CHECK(*it == 50 && it[1] == 10 && it[2] == 50 && it[3] == 30);
  CHECK(it + 2 != it);
  it[3] = -1;
  CHECK_EQ(values[2], -1);

  const thrust::permutation_iterator<const int*, const unsigned char*> reader = it + 1;
  CHECK(*reader == 10 && reader.base() == indices + 1);
  const long long backwards[] = {-2};
  CHECK_EQ(*thrust::make_permutation_iterator(values + 3, backwards + 0), 20);
  return 0;
}
