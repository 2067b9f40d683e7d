namespace ptx = cuda::ptx;

// An alias can hide from every call: a wrapper compares its argument with the very tag that is wrong.
template <class Tag, class... Others>
TEST_DEVICE void assert_distinct(Tag, Others... others)
{
  static_assert(!(test::is_same<Tag, Others> || ...), "two tags have the same type");
  if constexpr (sizeof...(Others) > 1)
  {
    assert_distinct(others...);
  }
}
