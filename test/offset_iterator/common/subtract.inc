// offset_iterator operator-(offset_iterator it, difference_type n);

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    auto it = kind.at(4, 5);
    ASSERT_SAME_TYPE(decltype(it - 1), typename Kind::Iterator);

    for (int n = -5; n != 5; ++n)
      CHECK(kind.moved(it - n, 4, 5, -n), kind.name, ", n = ", n);
    CHECK(kind.moved(it, 4, 5, 0), kind.name);
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
