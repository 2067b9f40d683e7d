// offset_iterator();

TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  using Iterator = subject::offset_iterator<test::Minimal, int>;
  CHECK(Iterator() == Iterator());

  test::Sequence sequence;
  subject::offset_iterator<int*, const int*> indirect;
  indirect = TEST_KIND(sequence, int*, const int*).at(3, 4);
  CHECK_EQ(*indirect, test::element(7));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
