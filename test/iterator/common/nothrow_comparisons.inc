TEST_FUNC void comparisons(test::IteratorOf<Range>& it, const test::IteratorOf<Range>& other)
{
  ASSERT_NOEXCEPT(it++);
  ASSERT_NOEXCEPT(it--);
  ASSERT_NOEXCEPT(other - it);
  ASSERT_NOEXCEPT(other == it);
  ASSERT_NOEXCEPT(other != it);
  ASSERT_NOEXCEPT(other < it);
  ASSERT_NOEXCEPT(other > it);
  ASSERT_NOEXCEPT(other <= it);
  ASSERT_NOEXCEPT(other >= it);
}
