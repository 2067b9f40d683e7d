// Kept apart from each operation's own test, where a refusal of this offset would hide any other mistake.

TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  test::Sequence sequence;
  const auto kind = TEST_KIND(sequence, test::Minimal, test::Handle);
  const auto first = kind.at(4, -2);
  CHECK(*first == test::element(2) && first[3] == test::element(5));
  CHECK(kind.moved(first + 3, 4, -2, 3) && kind.moved(3 + first, 4, -2, 3) && kind.moved(first - 1, 4, -2, -1));

  auto it = first;
  CHECK(kind.moved(it += 6, 4, -2, 6) && kind.moved(it -= 2, 4, -2, 4));
  CHECK(kind.moved(++it, 4, -2, 5));
  CHECK(kind.moved(--it, 4, -2, 4));
  CHECK(kind.moved(it++, 4, -2, 4));
  CHECK(kind.moved(it--, 4, -2, 5));

  CHECK_EQ(it - kind.at(0, 1), 5);
  CHECK(it == kind.at(1, 5) && it != first);
  CHECK(first < it && first <= it && it > first && it >= first);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
