// Each of these has to move or compare the base. If it were noexcept, an exception would end the program.
TEST_FUNC void operations(test::IteratorOf<Range>& it, const test::IteratorOf<Range>& other)
{
  ASSERT_NOT_NOEXCEPT(++it);
  ASSERT_NOT_NOEXCEPT(--it);
  ASSERT_NOT_NOEXCEPT(it++);
  ASSERT_NOT_NOEXCEPT(it--);
  ASSERT_NOT_NOEXCEPT(it += 1);
  ASSERT_NOT_NOEXCEPT(it -= 1);
  ASSERT_NOT_NOEXCEPT(other[1]);
  ASSERT_NOT_NOEXCEPT(other + 1);
  ASSERT_NOT_NOEXCEPT(1 + other);
  ASSERT_NOT_NOEXCEPT(other - 1);
  ASSERT_NOT_NOEXCEPT(other - it);
  ASSERT_NOT_NOEXCEPT(other == it);
  ASSERT_NOT_NOEXCEPT(other < it);
}
