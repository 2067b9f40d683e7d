// [offset_iterator.cuda.iter_move] [offset_iterator.constexpr] iter_move is the base's, at the position.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  const auto plain = TEST_KIND(sequence, int*, const int*).at(2, 3);
  ASSERT_SAME_TYPE(decltype(cuda::std::ranges::iter_move(plain)), int&&);
  const int&& from_plain = cuda::std::ranges::iter_move(plain);
  CHECK(&from_plain == sequence.values + 5);

  const auto proxy = TEST_KIND(sequence, test::Proxy, int).at(9, -2);
  ASSERT_SAME_TYPE(decltype(cuda::std::ranges::iter_move(proxy)), int&&);
  const int&& from_proxy = cuda::std::ranges::iter_move(proxy);
  CHECK(&from_proxy == sequence.values + 7);
  CHECK_EQ(sequence.log.iter_moves, 1);

  const auto by_value = TEST_KIND(sequence, test::Counting, int).at(9, -2);
  ASSERT_SAME_TYPE(decltype(cuda::std::ranges::iter_move(by_value)), long long);
  CHECK_EQ(cuda::std::ranges::iter_move(by_value), test::element(7));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
