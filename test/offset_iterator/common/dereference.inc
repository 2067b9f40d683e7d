// reference operator*() const;

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    CHECK_EQ(static_cast<int>(*kind.at(0, 0)), test::element(0), kind.name);
    CHECK_EQ(static_cast<int>(*kind.at(2, 13)), test::element(15), kind.name);

    if constexpr (Kind::writable)
    {
      // The iterator is const; the element is not.
      const auto it = kind.at(4, 5);
      *it = -1;
      CHECK_EQ(kind.sequence.values[9], -1, kind.name);
      kind.sequence.values[9] = test::element(9);
    }
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
