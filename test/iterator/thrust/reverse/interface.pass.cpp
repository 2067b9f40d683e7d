// [iterator.reverse] It stands just before its base, and goes the other way.
// REQUIRES: cccl-1.2
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int values[] = {1, 2, 3};
  const thrust::reverse_iterator<int*> it(values + 3);
  ASSERT_SAME_TYPE(decltype(*it), int&);
  CHECK(*it == 3 && it[2] == 1 && (it + 1).base() == values + 2);
  const thrust::reverse_iterator<const int*> reader = it + 1;
  CHECK(*reader == 2 && reader - it == 1 && it < reader);
  return 0;
}
