// [iterator.swap] iter_move and iter_swap go to those of each part.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int left[] = {1, 2};
  int right[] = {3, 4};
  test::Log log;
  const auto it = cuda::make_zip_iterator(left + 0, test::Proxy{{right, &log}});
  ASSERT_SAME_TYPE(decltype(cuda::std::ranges::iter_move(it)), cuda::std::tuple<int&&, int&&>);
  CHECK_EQ(cuda::std::get<1>(cuda::std::ranges::iter_move(it + 1)), 4);
  cuda::std::ranges::iter_swap(it, it + 1);
  CHECK(left[0] == 2 && left[1] == 1 && right[0] == 4 && right[1] == 3);
  CHECK(log.iter_moves == 1 && log.iter_swaps == 1);
  ASSERT_NOEXCEPT(cuda::std::ranges::iter_move(it));
  ASSERT_NOEXCEPT(cuda::std::ranges::iter_swap(it, it));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
