// [offset_iterator.reference.extras] What reads an offset that may throw is not noexcept, and moving still is.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC void with_an_offset_that_may_throw([[maybe_unused]] cuda::offset_iterator<int*, test::MayThrow> it)
{
  ASSERT_NOT_NOEXCEPT(it.offset());
  ASSERT_NOT_NOEXCEPT(*it);
  ASSERT_NOT_NOEXCEPT(it.operator->());
  ASSERT_NOT_NOEXCEPT(it[1]);
  ASSERT_NOT_NOEXCEPT(it - it);
  ASSERT_NOT_NOEXCEPT(it < it);
  ASSERT_NOT_NOEXCEPT(cuda::std::ranges::iter_move(it));
  ASSERT_NOT_NOEXCEPT(cuda::std::ranges::iter_swap(it, it));
  ASSERT_NOEXCEPT(++it);
  ASSERT_NOEXCEPT(it + 1);
}
