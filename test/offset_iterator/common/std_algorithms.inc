template <class Container, class Offset>
void use(Offset front, Offset back)
{
  // Long enough for std::sort to partition. 37 and 100 are coprime, so the middle is a permutation of 0 to 99.
  Container data(105, -1);
  for (int index = 0; index != 100; ++index)
    data[index + 2] = index * 37 % 100;
  const subject::offset_iterator<typename Container::iterator, Offset> first(data.begin(), front);
  const subject::offset_iterator<typename Container::iterator, Offset> last(data.end(), back);
  if (!CHECK_EQ(std::distance(first, last), 100))
    return;

  std::sort(first, last);
  Container sorted(105, -1);
  std::iota(sorted.begin() + 2, sorted.end() - 3, 0);
  CHECK(data == sorted);

  CHECK_EQ(std::accumulate(first, last, 0), 4950);
  CHECK_EQ(std::lower_bound(first, last, 42) - first, 42);

  std::vector<int> reversed(100);
  std::copy(std::make_reverse_iterator(last), std::make_reverse_iterator(first), reversed.begin());
  CHECK(std::copy(reversed.begin(), reversed.end(), first) == last);
  std::reverse(sorted.begin() + 2, sorted.end() - 3);
  CHECK(data == sorted);
}

int main(int, char**)
{
  const int front = 2;
  const int back = -3;
  use<std::deque<int>>(front, back);
  use<std::vector<int>>(&front, &back);
  return 0;
}
