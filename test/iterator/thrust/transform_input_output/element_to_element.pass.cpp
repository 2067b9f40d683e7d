// [iterator.transform_input_output] Assigning one element to another reads the one and writes the other.
// REQUIRES: cccl-1.10
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int cells[] = {1, 2, 3};
  const auto it = thrust::make_transform_input_output_iterator(cells + 0, test::PlusOne(), test::Twice());
  *it = *(it + 2);
  CHECK(cells[0] == 8 && cells[2] == 3);
  return 0;
}
