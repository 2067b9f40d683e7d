// [iterator.algorithms] A reference to parts that are proxies compares with a tuple of values.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

int main(int, char**)
{
  int keys[] = {3, 1, 3, 2};
  int values[] = {10, 20, 30, 40};
  const auto first = thrust::make_zip_iterator(
      thrust::make_tuple(thrust::device_ptr<int>(keys + 0), thrust::device_ptr<int>(values + 0)));
  const thrust::tuple<int, int> wanted(3, 30);
  CHECK(first[2] == wanted && wanted == first[2] && first[0] != wanted);
  CHECK_EQ(thrust::find(first, first + 4, wanted) - first, 2);
  return 0;
}
