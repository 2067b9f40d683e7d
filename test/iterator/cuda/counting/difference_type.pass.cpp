// [iterator.counting] The difference type can be chosen, and iterators that differ in it convert and compare.
// REQUIRES: cccl-3.4
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  using Narrow = cuda::counting_iterator<long long, int>;
  using Wide = cuda::counting_iterator<long long, long long>;
  ASSERT_SAME_TYPE(Narrow::difference_type, int);
  const Narrow five(5);
  CHECK_EQ(*Wide(five), 5);
  CHECK_EQ(*Wide(Narrow(6)), 6);
  CHECK(five == Wide(5) && five != Wide(6) && five < Wide(6) && five <= Wide(5) && five > Wide(4) && five >= Wide(5));
  static_assert(!cuda::std::is_convertible_v<Narrow, Wide> && !cuda::std::is_assignable_v<Wide&, Narrow>);
  ASSERT_NOEXCEPT(Wide(five));
  ASSERT_NOEXCEPT(Wide(Narrow(6)));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
