TEST_FUNC void sums(const test::IteratorOf<Range>& it)
{
  ASSERT_NOEXCEPT(it + 1);
  ASSERT_NOEXCEPT(1 + it);
  ASSERT_NOEXCEPT(it - 1);
}
