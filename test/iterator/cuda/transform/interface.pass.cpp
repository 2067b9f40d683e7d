// [iterator.transform] It yields what its functor returns, by reference if the functor does.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int values[] = {1, 2, 3};
  cuda::transform_iterator it(values + 0, test::Twice());
  ASSERT_SAME_TYPE(decltype(*it), int);
  CHECK(*it == 2 && it[2] == 6);
  CHECK((++it).base() == values + 1);
  CHECK((it + 1).base() == values + 2);

  test::Point points[] = {{1, 2}, {3, 4}};
  const auto ys = cuda::make_transform_iterator(points + 0, test::SelectY());
  ASSERT_SAME_TYPE(decltype(*ys), int&);
  ASSERT_SAME_TYPE(decltype(ys)::value_type, int);
  ASSERT_SAME_TYPE(decltype(ys)::reference, int&);
  ys[1] = 9;
  CHECK_EQ(points[1].y, 9);
  CHECK_EQ(*cuda::make_transform_iterator(points + 1, &test::Point::x), 3);

  const cuda::transform_iterator careless(values + 0, test::TwiceWithoutConst());
  CHECK(*careless == 2 && careless[2] == 6);

  ASSERT_NOEXCEPT(decltype(it)(values, test::Twice()));
  ASSERT_NOEXCEPT(*careless + careless[1]);
  ASSERT_NOEXCEPT(it.base());
  ASSERT_NOEXCEPT(cuda::std::move(it).base());
  ASSERT_NOT_NOEXCEPT(*cuda::std::declval<cuda::transform_iterator<test::TwiceOrThrow, int*>>());
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
