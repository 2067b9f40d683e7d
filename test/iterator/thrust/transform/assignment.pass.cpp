// [iterator.functors] Assigning an iterator assigns its functor, also one that has no assignment.
// REQUIRES: cccl-1.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  using Assignable = test::Scale<test::Pointer, int>;
  using Unassignable = test::Scale<test::Pointer, test::Unassignable>;
  int values[] = {1, 2};
  auto one = thrust::make_transform_iterator(values + 0, Assignable{3});
  one = thrust::make_transform_iterator(values + 1, Assignable{5});
  CHECK_EQ(*one, 11);
  auto other = thrust::make_transform_iterator(values + 0, Unassignable{3});
  other = thrust::make_transform_iterator(values + 1, Unassignable{5});
  CHECK_EQ(*other, 11);
  return 0;
}
