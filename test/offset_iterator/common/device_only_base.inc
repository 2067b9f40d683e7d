int main(int, char**)
{
  test::Sequence sequence;
  const subject::offset_iterator<test::DeviceOnly, int> first(test::DeviceOnly{sequence.values}, test::opaque(2));
  auto it = first;
  it += 4;
  --it;
  CHECK_EQ(*it, test::element(5));
  CHECK_EQ(it[-4], test::element(1));
  CHECK_EQ(it - first, 3);
  CHECK(first < it && first + 3 == it);
  return 0;
}
