// [iterator.tabulate_output] It calls its functor with the index and the value.
// REQUIRES: cccl-2.7
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int cells[8]{};
  thrust::tabulate_output_iterator<test::Store> it(test::Store{cells});
  *it++ = 1;
  it[5] = 2;
  CHECK(cells[0] == 1 && cells[6] == 2);
  return 0;
}
