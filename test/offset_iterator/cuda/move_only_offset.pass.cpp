// [offset_iterator.cuda.move_only] [offset_iterator.constexpr] With a move-only offset, access and moving in place work.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  using Iterator = cuda::offset_iterator<int*, test::MoveOnly>;
  static_assert(cuda::std::movable<Iterator> && !cuda::std::is_copy_constructible_v<Iterator>);

  test::Sequence sequence;
  int cell = 3;
  Iterator it(sequence.values + 2, test::MoveOnly(&cell));
  CHECK_EQ(*it, test::element(5));
  CHECK_EQ(it[4], test::element(9));
  CHECK_EQ(*++it, test::element(6));
  CHECK_EQ(*(it += 5), test::element(11));
  CHECK_EQ(*--it, test::element(10));
  CHECK_EQ(*(it -= 2), test::element(8));

  const Iterator moved = cuda::std::move(it);
  cell = -1;
  CHECK_EQ(moved.offset(), -1);
  CHECK_EQ(cuda::std::ranges::iter_move(moved), test::element(4));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
