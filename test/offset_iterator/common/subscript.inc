// reference operator[](difference_type n) const;

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    const auto it = kind.at(4, 5);
    for (int n = -4; n != 7; ++n)
    {
      CHECK_EQ(static_cast<int>(it[n]), test::element(9 + n), kind.name, ", n = ", n);
      CHECK_EQ(static_cast<int>(*(it + n)), test::element(9 + n), kind.name, ", n = ", n);
    }

    if constexpr (Kind::writable)
    {
      it[-2] = -1;
      CHECK_EQ(kind.sequence.values[7], -1, kind.name);
      kind.sequence.values[7] = test::element(7);
    }
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
