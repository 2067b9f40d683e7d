// offset_iterator& operator++();
// offset_iterator operator++(int);

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    auto it = kind.at(4, 5);
    ASSERT_SAME_TYPE(decltype(++it), typename Kind::Iterator&);

    const auto* const returned = &++it;
    CHECK(returned == &it, kind.name);
    CHECK(kind.moved(it, 4, 5, 1), kind.name);

    const typename Kind::Iterator old = it++;
    CHECK(kind.moved(old, 4, 5, 1), kind.name);
    CHECK(kind.moved(it, 4, 5, 2), kind.name);
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
