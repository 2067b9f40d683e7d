// [iterator.constant] It yields its value at every index, and is made with or without one.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  const cuda::constant_iterator plain(10);
  ASSERT_SAME_TYPE(decltype(plain)::value_type, int);
  CHECK(*plain == 10 && plain[0] == 10 && plain[13] == 10);
  CHECK_EQ(plain.index(), 0);
  CHECK_EQ((plain + 13).index(), 13);

  const cuda::constant_iterator placed(2.5, 7);
  CHECK(*placed == 2.5);
  CHECK_EQ(placed.index(), 7);
  CHECK_EQ(cuda::make_constant_iterator('x').index(), 0);
  CHECK_EQ(cuda::make_constant_iterator('x', 1L << 40).index(), 1L << 40);
  CHECK_EQ(*cuda::make_constant_iterator('x', 4), 'x');
  CHECK_EQ(*cuda::constant_iterator<int>(), 0);
  CHECK_EQ(cuda::constant_iterator<int>().index(), 0);

  ASSERT_NOEXCEPT(cuda::constant_iterator<int>(1));
  ASSERT_NOEXCEPT(cuda::constant_iterator<int>(1, 2));
  ASSERT_NOEXCEPT(plain.index());
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
