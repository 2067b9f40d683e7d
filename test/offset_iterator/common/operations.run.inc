int main(int, char**)
{
  test::Sequence sequence;
  const int cells[] = {test::opaque(3), test::opaque(2)};
  const char* const wrong = wrong_operation(sequence.values + 4, cells);
  CHECK(wrong == nullptr, wrong);
  return 0;
}
