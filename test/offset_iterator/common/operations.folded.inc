// nvcc's host pass looks into this function too.
TEST_FUNC inline const char* with_variables(int* base, const int* cells)
{
  return wrong_operation(base, cells);
}

TEST_PROBE void probe()
{
  test::Sequence sequence;
  const int cells[] = {3, 2};
  test::Folded tally;
  tally.check(wrong_operation(sequence.values + 4, cells) == nullptr, true, cells[0], cells[1]);
  tally.report();
}
