// The iterator's traits are its base's, whatever the offset is.

template <class Base, class Offset>
TEST_FUNC constexpr bool holds()
{
  using Iterator = subject::offset_iterator<Base, Offset>;
  using Traits = test::lib::iterator_traits<Iterator>;
  using BaseTraits = test::lib::iterator_traits<Base>;

  ASSERT_SAME_TYPE(typename Traits::value_type, typename BaseTraits::value_type);
  ASSERT_SAME_TYPE(typename Traits::reference, typename BaseTraits::reference);
  ASSERT_SAME_TYPE(typename Traits::difference_type, typename BaseTraits::difference_type);
  ASSERT_SAME_TYPE(decltype(*test::lib::declval<const Iterator&>()), typename Traits::reference);

  // The C++17 requirements let only an iterator with true references claim random access.
  static_assert(!test::lib::is_reference_v<typename Traits::reference> ||
                test::lib::is_convertible_v<typename Traits::iterator_category, test::lib::random_access_iterator_tag>);
  return true;
}

static_assert(holds<int*, test::Difference>());
static_assert(holds<const int*, unsigned char>());
static_assert(holds<double*, const long long*>());
static_assert(holds<test::Minimal, test::Handle>());
static_assert(holds<test::Proxy, short>());
static_assert(holds<test::Counting, test::Scaling>());

ASSERT_SAME_TYPE(subject::offset_iterator<int*>, subject::offset_iterator<int*, test::Difference>);
ASSERT_SAME_TYPE(subject::offset_iterator<test::Minimal>, subject::offset_iterator<test::Minimal, int>);
