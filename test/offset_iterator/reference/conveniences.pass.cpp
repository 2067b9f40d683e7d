// [offset_iterator.reference.extras] It has ->, a zero default offset, braces for any integer, and a sized sentinel.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

struct Point
{
  int x;
  int y;
};

TEST_FUNC constexpr bool run()
{
  Point points[] = {{1, 2}, {3, 4}, {5, 6}};
  const cuda::offset_iterator unshifted(points + 1);
  CHECK_EQ(unshifted->x, 3);
  ASSERT_NOEXCEPT(unshifted->x);

  const cuda::offset_iterator braced{points, sizeof(char)};
  CHECK_EQ((braced + 1)->y, 6);

  static_assert(cuda::std::sized_sentinel_for<cuda::std::default_sentinel_t, cuda::offset_iterator<int*>>);
  static_assert(!cuda::std::sentinel_for<cuda::std::default_sentinel_t, cuda::offset_iterator<int*, int*>>);
  CHECK_EQ(braced - cuda::std::default_sentinel_t(), 1);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
