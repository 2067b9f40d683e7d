template <class Cell>
void check(int* base)
{
  Cell cells[] = {3, 2};
  test::check_operations(base, cells + 1, cells + 0);
}

int main(int, char**)
{
  test::Sequence sequence;
  check<unsigned char>(sequence.values + 4);
  check<const unsigned long long>(sequence.values + 4);
  check<volatile long>(sequence.values + 4);

  int cells[] = {3, 2};
  test::check_operations(sequence.values + 4, test::Proxy{{cells + 1, nullptr}}, test::Proxy{{cells, nullptr}});
  return 0;
}
