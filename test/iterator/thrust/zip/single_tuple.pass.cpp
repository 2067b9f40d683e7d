// [iterator.zip] [iterator.composition] Its one part may be another zip_iterator.
// REQUIRES: cccl-1.1
// MODES: host, device, nvrtc
// EMULATOR_ONLY:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int numbers[] = {1, 2, 3};
  const auto inner = thrust::make_zip_iterator(thrust::make_tuple(numbers + 0));
  const auto outer = thrust::make_zip_iterator(thrust::make_tuple(inner));
  const thrust::tuple<thrust::tuple<int>> value = *(outer + 1);
  CHECK_EQ(thrust::get<0>(thrust::get<0>(value)), 2);
  return 0;
}
