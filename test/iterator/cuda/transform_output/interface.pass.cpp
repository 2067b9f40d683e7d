// [iterator.transform_output] It writes what its functor makes of the value.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int cells[4]{};
  cuda::transform_output_iterator it(cells + 0, test::Twice());
  *it++ = 1;
  const auto proxy = it[2];
  proxy = 4;
  CHECK(cells[0] == 2 && cells[3] == 8);
  CHECK(it.base() == cells + 1 && (it + 1).base() == cells + 2);
  *cuda::make_transform_output_iterator(cells + 1, test::TwiceWithoutConst{5}) = 3;
  CHECK_EQ(cells[1], 15);

  ASSERT_NOEXCEPT(decltype(it)(cells, test::Twice()));
  ASSERT_NOEXCEPT(it.base());
  ASSERT_NOEXCEPT((it + 0).base());
  ASSERT_NOEXCEPT(*it = 1);
  ASSERT_NOEXCEPT(proxy = 1);
  ASSERT_NOT_NOEXCEPT(*cuda::std::declval<cuda::transform_output_iterator<test::TwiceOrThrow, int*>>() = 1);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
