// Whether it yields each index once, and moves most of them.
template <class Iterator>
TEST_FUNC bool shuffles(Iterator it, int length)
{
  bool seen[100]{};
  int moved = 0;
  for (int index = 0; index != length; ++index)
  {
    const auto value = static_cast<long long>(it[index]);
    if (value < 0 || value >= length || seen[value])
      return false;
    seen[value] = true;
    moved += value != index;
  }
  return length < 50 || moved > length / 2;
}
