// [iterator.swap] swap of two of its references swaps the elements.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int numbers[] = {1, 2};
  char letters[] = {'a', 'b'};
  const auto it = thrust::make_zip_iterator(thrust::make_tuple(numbers + 0, letters + 0));
  using test::lib::swap;
  swap(*it, *(it + 1));
  CHECK(numbers[0] == 2 && numbers[1] == 1 && letters[0] == 'b' && letters[1] == 'a', "temporaries");
  auto first = *it;
  auto second = *(it + 1);
  swap(first, second);
  CHECK(numbers[0] == 1 && numbers[1] == 2 && letters[0] == 'a' && letters[1] == 'b', "named references");
  return 0;
}
