// [iterator.discard] It takes any value, and keeps its index.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  cuda::discard_iterator it;
  *it = 1;
  it[2] = "text";
  *it++ = test::Point{1, 2};
  CHECK_EQ(it.index(), 1);
  CHECK_EQ(cuda::discard_iterator(5).index(), 5);
  CHECK_EQ(cuda::make_discard_iterator().index(), 0);
  CHECK_EQ(cuda::make_discard_iterator(1ULL << 40).index(), 1LL << 40);

  ASSERT_NOEXCEPT(cuda::discard_iterator(5));
  ASSERT_NOEXCEPT(it.index());
  ASSERT_NOEXCEPT(*it = 1);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
