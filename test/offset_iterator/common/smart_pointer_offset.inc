int main(int, char**)
{
  test::Sequence sequence;
  const int cells[] = {3, 2};
  int owners = 0;
  {
    const test::Shared two(cells + 1, &owners);
    test::check_operations(sequence.values + 4, two, test::Shared(cells, &owners));
    const subject::offset_iterator it(sequence.values, two);
    CHECK_EQ(owners, 2, "the iterator holds one copy");
  }
  CHECK_EQ(owners, 0);
  return 0;
}
