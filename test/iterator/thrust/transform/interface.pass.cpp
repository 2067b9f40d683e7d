// [iterator.transform] It yields what its functor returns, as the type that it is told.
// REQUIRES: cccl-1.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int values[] = {1, 2, 3};
  const thrust::transform_iterator<test::Twice, int*> it(values + 1);
  ASSERT_SAME_TYPE(decltype(*it), int);
  CHECK(*it == 4 && it[1] == 6 && it.base() == values + 1);

  const thrust::transform_iterator<test::Twice, int*, double> fractional(values, test::Twice());
  ASSERT_SAME_TYPE(decltype(*fractional), double);
  CHECK(*fractional / 4 == 0.5);

  const auto careless = thrust::make_transform_iterator(values + 0, test::TwiceWithoutConst{5});
  CHECK(careless[2] == 15 && careless.functor().factor == 5);
  const thrust::transform_iterator<test::TwiceWithoutConst, const int*> reader = careless + 1;
  CHECK_EQ(*reader, 10);
  return 0;
}
