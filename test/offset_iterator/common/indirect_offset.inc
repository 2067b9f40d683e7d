TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  test::Sequence sequence;
  test::Log offset_log;
  int cell = 3;
  subject::offset_iterator<int*, test::Logging> it(sequence.values + 2, test::Logging{{&cell, &offset_log}});
  ++it;
  it++;
  --it;
  it--;
  it += 5;
  it -= 2;
  it = it + 3;
  it = 2 + it;
  it = it - 4;
  CHECK_EQ(offset_log.reads, 0);
  CHECK_EQ(it.base() - sequence.values, 6);

  CHECK_EQ(*it, test::element(9));
  CHECK_EQ(it[2], test::element(11));
  CHECK(offset_log.reads >= 2);
  CHECK_EQ(offset_log.moves, 0);
  CHECK_EQ(cell, 3);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
