// [iterator.strided] It moves its base by its stride, which is given at run time or at compile time.
// REQUIRES: cccl-3.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int values[] = {0, 10, 20, 30, 40, 50, 60};
  auto it = thrust::make_strided_iterator(values + 0, 3);
  ASSERT_SAME_TYPE(decltype(*it), int&);
  CHECK(*it == 0 && it[1] == 30 && it[2] == 60);
  CHECK(it.stride() == 3 && it.stride_holder().value == 3);
  CHECK((++it).base() == values + 3);

  const thrust::strided_iterator<int*, thrust::compile_time_value<2>> fixed(values + 1);
  CHECK(fixed.stride() == 2 && fixed[2] == 50);
  static_assert(decltype(fixed)::has_static_stride && !decltype(it)::has_static_stride);
  CHECK_EQ(thrust::make_strided_iterator(values + 0, 1LL << 40).stride(), 1LL << 40);
  return 0;
}
