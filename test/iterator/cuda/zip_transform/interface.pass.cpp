// [iterator.zip_transform] It calls its functor with one element of each part.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int tens[] = {1, 2, 3};
  const int units[] = {4, 5, 6};
  const cuda::zip_transform_iterator it(test::Digits(), tens + 0, units + 0);
  ASSERT_SAME_TYPE(decltype(*it), int);
  CHECK(*it == 14 && it[2] == 36);
  const auto parts = cuda::std::make_tuple(tens + 1, units + 2);
  CHECK_EQ(*cuda::zip_transform_iterator(test::Digits(), parts), 26);
  CHECK_EQ(*cuda::make_zip_transform_iterator(test::Digits(), parts), 26);
  // Two are equal if their tuples of iterators are.
  const cuda::zip_transform_iterator other(test::Digits(), tens + 1, units + 2);
  CHECK(other != it + 1 && !(other == it + 1));
  CHECK_EQ(cuda::make_zip_transform_iterator(test::TwiceWithoutConst(), tens + 0)[2], 6);

  test::Point points[] = {{1, 2}};
  *cuda::make_zip_transform_iterator(test::SelectY(), points + 0) = 9;
  CHECK_EQ(points[0].y, 9);

  ASSERT_NOEXCEPT(cuda::make_zip_transform_iterator(test::Digits(), parts));
  ASSERT_NOEXCEPT(cuda::make_zip_transform_iterator(test::Digits(), tens + 0, units + 0));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
