// The counting base yields its position, so no memory is needed for far ones.

template <class Stored, bool Indirect = false>
TEST_FUNC SUBJECT_CONSTEXPR void between(const char* name, Stored low, Stored high)
{
  using Offset = test::lib::conditional_t<Indirect, const Stored*, Stored>;
  using Iterator = subject::offset_iterator<test::Counting, Offset>;
  Offset offsets[2]{};
  if constexpr (Indirect)
    offsets[0] = &low, offsets[1] = &high;
  else
    offsets[0] = low, offsets[1] = high;

  const Iterator first(test::Counting{{7}}, offsets[0]);
  const Iterator last(test::Counting{{7}}, offsets[1]);
  const long long lowest = 7 + static_cast<long long>(low);
  const long long highest = 7 + static_cast<long long>(high);
  // For the signed types this does not fit in the offset type, although both ends do.
  const long long span = highest - lowest;

  CHECK(*first == lowest && *last == highest, name);
  CHECK(last - first == span && first - last == -span, name);
  CHECK(first < last && last > first && !(last <= first) && !(first >= last), name);
  CHECK(first != last && !(first == last), name);
  CHECK(*(first + span) == highest && *(last - span) == lowest, name);
  CHECK(first[span] == highest && last[-span] == lowest, name);

  Iterator it = first;
  CHECK(*++it == lowest + 1, name);
  CHECK(*--it == lowest, name);
  CHECK(*(it += span) == highest, name);
  CHECK(*--it == highest - 1, name);
  CHECK(*++it == highest, name);
  CHECK(*(it -= span) == lowest, name);
}

TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  between<signed char>("signed char", -128, 127);
  between<unsigned char>("unsigned char", 0, 255);
  between<int>("int", -2147483647 - 1, 2147483647);
  between<unsigned>("unsigned", 0, 4294967295U);
  // The low 32 bits of these pairs are equal.
  between<long long>("long long", -(1LL << 40), 1LL << 40);
  between<unsigned long long>("unsigned long long", 1, (1ULL << 62) + 1);
  between<long long, true>("const long long*", -(1LL << 40), 1LL << 40);
  between<unsigned, true>("const unsigned*", 0, 4294967295U);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
