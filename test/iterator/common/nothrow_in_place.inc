TEST_FUNC void in_place(test::IteratorOf<Range>& it, const test::IteratorOf<Range>& other)
{
  ASSERT_NOEXCEPT(*it);
  ASSERT_NOEXCEPT(*other);
  ASSERT_NOEXCEPT(it[1]);
  ASSERT_NOEXCEPT(other[1]);
  ASSERT_NOEXCEPT(++it);
  ASSERT_NOEXCEPT(--it);
  ASSERT_NOEXCEPT(it += 1);
  ASSERT_NOEXCEPT(it -= 1);
  ASSERT_NOEXCEPT(test::IteratorOf<Range>());
}
