int main(int, char**)
{
  test::Ends<Range> range;
  const test::Elements before = test::modelled_elements<Range>(range.memory.real);
  const Range::Value moved = cuda::std::ranges::iter_move(range.at(4));
  CHECK_EQ(Range::number(moved), before.at[4]);

  test::Elements expected = before;
  expected.at[1] = before.at[6];
  expected.at[6] = before.at[1];
  cuda::std::ranges::iter_swap(range.at(1), range.at(6));
  test::modelled_elements<Range>(range.memory.real).check_against(expected, "iter_swap");
  return 0;
}
