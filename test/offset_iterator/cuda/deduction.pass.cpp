// [offset_iterator.cuda.deduction] [offset_iterator.constexpr] Deduction widens an integer offset and keeps an indirect one.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  int* const base = sequence.values + 4;
  const int cell = 3;
  using Widened = cuda::offset_iterator<int*, test::Difference>;

  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator(base, 1)), Widened);
  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator(base, 1ULL)), Widened);
  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator(base, cell)), Widened);
  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator(test::Minimal(), short())),
                   cuda::offset_iterator<test::Minimal, int>);
  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator(base, &cell)), cuda::offset_iterator<int*, const int*>);
  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator(test::Minimal(), test::Handle())),
                   cuda::offset_iterator<test::Minimal, test::Handle>);

  CHECK_EQ(*cuda::offset_iterator(base, -1), test::element(3));
  CHECK_EQ(*cuda::offset_iterator(base, &cell), test::element(7));
  CHECK_EQ(*cuda::offset_iterator(base, test::MoveOnly(&cell)), test::element(7));

  // Both would go wrong in the argument's own type.
  CHECK_EQ(*(cuda::offset_iterator(test::Counting(), static_cast<signed char>(100)) + 100), 200);
  CHECK_EQ(*(cuda::offset_iterator(test::Counting(), 1U) - 3), -2);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
