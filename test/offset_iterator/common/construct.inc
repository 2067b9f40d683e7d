// offset_iterator(Iter base, Offset offset); copying and assignment.

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    const auto it = kind.at(3, 4);
    CHECK(kind.moved(it, 3, 4, 0), kind.name);

    auto copy = it;
    ++copy;
    CHECK(kind.moved(copy, 3, 4, 1) && kind.moved(it, 3, 4, 0), kind.name);

    copy = kind.at(8, 2);
    CHECK(kind.moved(copy, 8, 2, 0), kind.name);
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
