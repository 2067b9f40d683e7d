TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  test::Sequence sequence;
  int cell = 0;
  const int fixed = 4;
  using Iterator = subject::offset_iterator<int*, const int*>;
  const Iterator it(sequence.values + 6, &cell);
  const Iterator next = it + 1;
  const Iterator mark(sequence.values + 3, &fixed);

  for (cell = -6; cell != 8; ++cell)
  {
    CHECK_EQ(*it, test::element(6 + cell));
    CHECK_EQ(it[2], test::element(8 + cell));
    CHECK_EQ(*next, test::element(7 + cell));
    CHECK_EQ(it - mark, cell - 1);
    CHECK_EQ(it == mark, cell == 1, "offset ", cell);
    CHECK_EQ(mark < it, cell > 1, "offset ", cell);
  }
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
