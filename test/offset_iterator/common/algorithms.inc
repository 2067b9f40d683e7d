// Algorithms of our own, because not every release has them in every mode.

template <class Iterator>
TEST_FUNC SUBJECT_CONSTEXPR Iterator first_not_below(Iterator first, Iterator last, int value)
{
  while (first < last)
  {
    const Iterator middle = first + (last - first) / 2;
    if (*middle < value)
      first = middle + 1;
    else
      last = middle;
  }
  return first;
}

template <class Iterator>
TEST_FUNC SUBJECT_CONSTEXPR void insertion_sort(Iterator first, Iterator last)
{
  for (Iterator next = first; next != last; ++next)
  {
    const int value = *next;
    const Iterator place = first_not_below(first, next, value);
    for (Iterator hole = next; hole > place; --hole)
      *hole = static_cast<int>(hole[-1]);
    *place = value;
  }
}

template <class Kind>
TEST_FUNC SUBJECT_CONSTEXPR void use(Kind kind)
{
  // The ends have different bases, and the range is the elements from 3 to 10.
  const auto first = kind.at(1, 2);
  const auto last = kind.at(test::Sequence::size, -5);

  const int shuffled[] = {5, 1, 7, 3, 0, 6, 2, 4};
  auto out = first;
  for (const int value : shuffled)
    *out++ = value;
  if (!CHECK(out == last, kind.name))
    return;

  insertion_sort(first, last);
  for (int index = 2; index != 12; ++index)
    CHECK_EQ(kind.sequence.values[index], index == 2 || index == 11 ? test::element(index) : index - 3, kind.name);

  int sum = 0;
  for (auto it = last; it != first;)
    sum += *--it;
  CHECK_EQ(sum, 28, kind.name);
  CHECK_EQ(first_not_below(first, last, 5) - first, 5, kind.name);
}

TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  test::Sequence sequence;
  use(TEST_KIND(sequence, test::Proxy, int));
  use(TEST_KIND(sequence, int*, const int*));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
