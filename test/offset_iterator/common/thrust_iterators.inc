struct Twice
{
  TEST_FUNC int operator()(int value) const { return 2 * value; }
};

int main(int, char**)
{
  const thrust::counting_iterator<int> numbers(10);
  const auto evens = thrust::make_transform_iterator(numbers, Twice());

  const subject::offset_iterator<thrust::counting_iterator<int>, int> counted(numbers, -4);
  CHECK_EQ(*counted, 6);
  CHECK_EQ((counted + 9)[1], 16);

  const int cells[] = {3, 50};
  const auto six = thrust::make_transform_iterator(cells + 0, Twice());
  const subject::offset_iterator first(evens, six);
  auto it = first;
  ++it;
  CHECK_EQ(*it, 2 * (10 + 6 + 1));
  CHECK_EQ(it - first, 1);

  // An offset_iterator is a base and an offset like any other.
  const subject::offset_iterator nested(counted, counted + 1);
  CHECK_EQ(nested[2], 6 + 7 + 2);
  return 0;
}
