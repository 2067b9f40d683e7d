// [iterator.transform_input_output] It reads through its first functor and writes through its second.
// REQUIRES: cccl-1.10
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int cells[] = {1, 2, 3};
  auto it = thrust::make_transform_input_output_iterator(cells + 0, test::PlusOne(), test::Twice());
  CHECK(*it == 2 && *(it + 2) == 4);
  *it++ = 5;
  it[1] = 7;
  CHECK(cells[0] == 10 && cells[2] == 14 && it.base() == cells + 1);
  return 0;
}
