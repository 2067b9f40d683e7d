int main(int, char**)
{
  test::Ends<Range> range;
  auto it = range.at(5);
  std::advance(it, 4);
  CHECK(it == range.at(9));
  std::advance(it, -2);
  CHECK(it == range.at(7));
  CHECK(std::next(it) == range.at(8) && std::next(it, 3) == range.at(10) && std::next(it, -3) == range.at(4));
  CHECK(std::prev(it) == range.at(6) && std::prev(it, 3) == range.at(4) && std::prev(it, -3) == range.at(10));
  CHECK_EQ(std::distance(it, range.at(12)), 5);
  return 0;
}
