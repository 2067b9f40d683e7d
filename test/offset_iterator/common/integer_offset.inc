TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  test::Sequence sequence;
  const auto kind = TEST_KIND(sequence, test::Logging, int);
  auto it = kind.at(2, 3);
  ++it;
  it++;
  --it;
  it--;
  it += 5;
  it -= 2;
  it = it + 3;
  it = 2 + it;
  it = it - 4;
  CHECK_EQ(sequence.log.moves, 0);
  CHECK_EQ(sequence.log.reads, 0);

  // Access may move a copy of the base, but not the one that is held.
  CHECK_EQ(*it, test::element(9));
  CHECK_EQ(it[2], test::element(11));
  CHECK(kind.moved(it, 2, 3, 4));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
