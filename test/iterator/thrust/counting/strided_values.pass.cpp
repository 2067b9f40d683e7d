// [iterator.counting] With a stride, it starts at its start and counts in steps of that stride.
// REQUIRES: cccl-3.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  auto down = thrust::make_counting_iterator(10, -2);
  CHECK(*down == 10 && down[3] == 4 && *++down == 8 && *--down == 10);
  auto up = thrust::make_counting_iterator<3>(10);
  CHECK(*up == 10 && up[3] == 19 && *++up == 13 && *--up == 10);
  return 0;
}
