int main(int, char**)
{
  test::Memory memory;
  auto it = Range::make(memory.real, 4, 1);
  const auto& same = it;
  it = same;
  CHECK(it == Range::make(memory.real, 4, 1));
  test::nothing_dangled("", "assigning it to itself");
  return 0;
}
