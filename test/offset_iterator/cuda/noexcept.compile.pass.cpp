// [offset_iterator.cuda.noexcept] Each operation is noexcept where the base's operations are.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Base, class Offset, class Iterator = cuda::offset_iterator<Base, Offset>>
TEST_FUNC void never_throws(Base base, Offset offset)
{
  [[maybe_unused]] Iterator it(base, offset);
  ASSERT_NOEXCEPT(Iterator());
  ASSERT_NOEXCEPT(Iterator(base, offset));
  ASSERT_NOEXCEPT(cuda::make_offset_iterator(base, offset));
  ASSERT_NOEXCEPT(it.base());
  ASSERT_NOEXCEPT(cuda::std::move(it).base());
  ASSERT_NOEXCEPT(it.offset());
  ASSERT_NOEXCEPT(*it);
  ASSERT_NOEXCEPT(it[1]);
  ASSERT_NOEXCEPT(++it);
  ASSERT_NOEXCEPT(it++);
  ASSERT_NOEXCEPT(--it);
  ASSERT_NOEXCEPT(it--);
  ASSERT_NOEXCEPT(it += 1);
  ASSERT_NOEXCEPT(it -= 1);
  ASSERT_NOEXCEPT(it + 1);
  ASSERT_NOEXCEPT(1 + it);
  ASSERT_NOEXCEPT(it - 1);
  ASSERT_NOEXCEPT(it - it);
  ASSERT_NOEXCEPT(it == it);
  ASSERT_NOEXCEPT(it != it);
  ASSERT_NOEXCEPT(it < it);
  ASSERT_NOEXCEPT(it > it);
  ASSERT_NOEXCEPT(it <= it);
  ASSERT_NOEXCEPT(it >= it);
  ASSERT_NOEXCEPT(cuda::std::ranges::iter_move(it));
  ASSERT_NOEXCEPT(cuda::std::ranges::iter_swap(it, it));
}

TEST_FUNC void with_bases_that_never_throw([[maybe_unused]] cuda::offset_iterator<int*> it,
                                           [[maybe_unused]] cuda::std::default_sentinel_t end)
{
  never_throws(static_cast<int*>(nullptr), 0);
  never_throws(test::Minimal(), static_cast<const int*>(nullptr));
  never_throws(test::Proxy(), test::Handle());
  ASSERT_NOEXCEPT(it == end);
  ASSERT_NOEXCEPT(end != it);
  ASSERT_NOEXCEPT(end - it);
}

// Each of these has to call the base, and noexcept would turn the base's exception into termination.
TEST_FUNC void with_a_base_that_may_throw([[maybe_unused]] cuda::offset_iterator<test::MayThrow, const int*> it)
{
  ASSERT_NOT_NOEXCEPT(*it);
  ASSERT_NOT_NOEXCEPT(it[1]);
  ASSERT_NOT_NOEXCEPT(++it);
  ASSERT_NOT_NOEXCEPT(it++);
  ASSERT_NOT_NOEXCEPT(--it);
  ASSERT_NOT_NOEXCEPT(it--);
  ASSERT_NOT_NOEXCEPT(it += 1);
  ASSERT_NOT_NOEXCEPT(it -= 1);
  ASSERT_NOT_NOEXCEPT(it + 1);
  ASSERT_NOT_NOEXCEPT(1 + it);
  ASSERT_NOT_NOEXCEPT(it - 1);
  ASSERT_NOT_NOEXCEPT(it - it);
  ASSERT_NOT_NOEXCEPT(it == it);
  ASSERT_NOT_NOEXCEPT(it != it);
  ASSERT_NOT_NOEXCEPT(it < it);
  ASSERT_NOT_NOEXCEPT(it > it);
  ASSERT_NOT_NOEXCEPT(it <= it);
  ASSERT_NOT_NOEXCEPT(it >= it);
  ASSERT_NOT_NOEXCEPT(cuda::std::ranges::iter_move(it));
  ASSERT_NOT_NOEXCEPT(cuda::std::ranges::iter_swap(it, it));
}

// An integer offset spares the base from moves, but not from access.
TEST_FUNC void with_an_integer_offset([[maybe_unused]] cuda::offset_iterator<test::MayThrow> it)
{
  ASSERT_NOT_NOEXCEPT(*it);
  ASSERT_NOT_NOEXCEPT(it[1]);
  ASSERT_NOT_NOEXCEPT(it - it);
  ASSERT_NOT_NOEXCEPT(it == it);
}
