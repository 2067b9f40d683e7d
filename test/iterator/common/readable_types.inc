using Traits = test::lib::iterator_traits<Iterator>;

ASSERT_SAME_TYPE(Traits::value_type, Range::Value);
ASSERT_SAME_TYPE(Traits::difference_type, Distance);
ASSERT_SAME_TYPE(Traits::reference, decltype(*test::lib::declval<Iterator&>()));
ASSERT_SAME_TYPE(Traits::reference, decltype(*test::lib::declval<const Iterator&>()));
static_assert(test::lib::is_convertible<Traits::reference, Range::Value>::value);
