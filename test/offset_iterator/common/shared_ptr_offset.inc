int main(int, char**)
{
  test::Sequence sequence;
  int* const base = sequence.values + 4;
  test::check_operations(base, std::make_shared<int>(2), std::make_shared<int>(3));
  test::check_operations(base, std::make_shared<const std::size_t>(2), std::make_shared<const std::size_t>(3));

  auto offset = std::make_shared<int>(1);
  const subject::offset_iterator it(base, offset);
  *offset = -3;
  offset.reset();
  CHECK_EQ(*it, test::element(1));
  return 0;
}
