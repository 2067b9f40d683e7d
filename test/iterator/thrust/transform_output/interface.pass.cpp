// [iterator.transform_output] It writes what its functor makes of the value.
// REQUIRES: cccl-1.9
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int cells[4]{};
  thrust::transform_output_iterator<test::Twice, int*> it(cells, test::Twice());
  *it++ = 1;
  it[2] = 4;
  CHECK(cells[0] == 2 && cells[3] == 8 && it.base() == cells + 1);
  *thrust::make_transform_output_iterator(cells + 1, test::TwiceWithoutConst{5}) = 3;
  CHECK_EQ(cells[1], 15);
  return 0;
}
