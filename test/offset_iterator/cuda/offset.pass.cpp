// [offset_iterator.cuda.offset] [offset_iterator.constexpr] offset() is the current value, as difference_type.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  const auto narrow = TEST_KIND(sequence, int*, signed char).at(8, -3);
  ASSERT_SAME_TYPE(decltype(narrow.offset()), test::Difference);
  CHECK_EQ(narrow.offset(), -3);
  CHECK_EQ((narrow + 5).offset(), 2);

  ASSERT_SAME_TYPE(decltype(cuda::offset_iterator<test::Minimal, short>().offset()), int);

  unsigned cell = 4294967295U;
  cuda::offset_iterator<test::Counting, unsigned*> indirect(test::Counting(), &cell);
  ASSERT_SAME_TYPE(decltype(indirect.offset()), test::Difference);
  CHECK_EQ(indirect.offset(), 4294967295LL);
  cell = 6;
  CHECK_EQ((indirect + 5).offset(), 6);

  CHECK_EQ(TEST_KIND(sequence, int*, test::BoundHandle).at(8, -3).offset(), -3);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
