// The test has named its `Range`.
using Iterator = test::IteratorOf<Range>;
using Distance = Iterator::difference_type;

static_assert(test::is_integer<Distance> && Distance(-1) < 0);
static_assert(test::lib::is_default_constructible<Iterator>::value);
static_assert(test::lib::is_copy_constructible<Iterator>::value);
static_assert(test::lib::is_copy_assignable<Iterator>::value);

TEST_FUNC void operations(Iterator& it, const Iterator& other, Distance n)
{
  ASSERT_SAME_TYPE(decltype(++it), Iterator&);
  ASSERT_SAME_TYPE(decltype(--it), Iterator&);
  ASSERT_SAME_TYPE(decltype(it += n), Iterator&);
  ASSERT_SAME_TYPE(decltype(it -= n), Iterator&);
  ASSERT_SAME_TYPE(decltype(it++), Iterator);
  ASSERT_SAME_TYPE(decltype(it--), Iterator);
  ASSERT_SAME_TYPE(decltype(other + n), Iterator);
  ASSERT_SAME_TYPE(decltype(n + other), Iterator);
  ASSERT_SAME_TYPE(decltype(other - n), Iterator);
  ASSERT_SAME_TYPE(decltype(other - it), Distance);
  ASSERT_SAME_TYPE(decltype(other == it), bool);
  ASSERT_SAME_TYPE(decltype(other != it), bool);
  ASSERT_SAME_TYPE(decltype(other < it), bool);
  ASSERT_SAME_TYPE(decltype(other > it), bool);
  ASSERT_SAME_TYPE(decltype(other <= it), bool);
  ASSERT_SAME_TYPE(decltype(other >= it), bool);
}
