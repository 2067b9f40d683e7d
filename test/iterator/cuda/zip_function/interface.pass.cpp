// [iterator.zip_function] It calls its functor with the elements of a tuple.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  const test::Digits digits;
  const cuda::zip_function<test::Digits> copied(digits);
  cuda::zip_function<test::Digits> moved(test::Digits{});
  CHECK_EQ(copied(cuda::std::make_tuple(1, 2)), 12);
  CHECK_EQ(moved(cuda::std::make_tuple(3, 4)), 34);
  CHECK_EQ(cuda::zip_function<test::Digits>()(cuda::std::make_tuple(5, 6)), 56);

  cuda::zip_function<test::TwiceWithoutConst> careless(test::TwiceWithoutConst{5});
  CHECK_EQ(careless(cuda::std::make_tuple(3)), 15);
  test::Point point{1, 2};
  cuda::zip_function<test::SelectY>()(cuda::std::tie(point)) = 9;
  CHECK_EQ(point.y, 9);

  int tens[] = {1, 2};
  int units[] = {7, 8};
  CHECK_EQ(cuda::make_transform_iterator(cuda::make_zip_iterator(tens + 0, units + 0), copied)[1], 28);

  const auto pair = cuda::std::make_tuple(1, 2);
  ASSERT_NOEXCEPT(copied(pair) + moved(pair));
  ASSERT_NOEXCEPT(cuda::zip_function<test::Digits>());
  ASSERT_NOEXCEPT(cuda::zip_function<test::Digits>(digits));
  ASSERT_NOEXCEPT(cuda::zip_function<test::Digits>(test::Digits{}));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
