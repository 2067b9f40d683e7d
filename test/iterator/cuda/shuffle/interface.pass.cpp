// [iterator.shuffle] It applies its bijection to its index, which starts at 0 unless one is given.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  const test::Scramble<int> bijection{5};
  const cuda::shuffle_iterator it(bijection);
  ASSERT_SAME_TYPE(decltype(*it), int);
  CHECK(*it == 2 && it[1] == 1 && it[2] == 0 && it[3] == 4 && it[4] == 3);
  CHECK_EQ(*cuda::shuffle_iterator(bijection, 3), 4);
  CHECK(cuda::make_shuffle_iterator<test::Scramble<int>, int>(bijection) == it);
  CHECK(cuda::shuffle_iterator<int, test::Scramble<int>>() == it);
  ASSERT_NOEXCEPT(cuda::shuffle_iterator(bijection, 3));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
