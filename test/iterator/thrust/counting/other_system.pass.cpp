// [iterator.counting] [iterator.systems] It can be given a system, and converts from one that has none.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  using OnHost = thrust::counting_iterator<int, thrust::host_system_tag>;
  ASSERT_SAME_TYPE(thrust::iterator_system<OnHost>::type, thrust::host_system_tag);
  const auto anywhere = thrust::counting_iterator<int>(7) + 2;
  const OnHost converted = anywhere;
  CHECK(*converted == *anywhere && converted - OnHost(7) == 2);
  return 0;
}
