// difference_type operator-(const offset_iterator& a, const offset_iterator& b);

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    // Every split of the positions from 0 to 8, against one split of position 4.
    const auto a = kind.at(2, 2);
    for (int split = 0; split != 25; ++split)
    {
      const int base = split / 5;
      const int offset = split % 5;
      const auto b = kind.at(base, offset);
      CHECK_EQ(a - b, 4 - (base + offset), kind.name, ", b = (", base, ", ", offset, ")");
    }

    ASSERT_SAME_TYPE(decltype(a - a), typename Kind::Distance);
    CHECK_EQ((a + 3) - a, 3, kind.name);
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
