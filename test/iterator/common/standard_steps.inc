// Names a function that goes wrong, or is null.
constexpr const char* wrong_function()
{
  int cells[40]{};
  const auto at = [&](test::Index index) { return Range::make(cells, 12, index); };
  auto it = at(5);
  std::advance(it, 4);
  const bool advances = it == at(9);
  std::advance(it, -2);
  if (!advances || it != at(7))
    return "advance";
  if (std::next(it) != at(8) || std::next(it, 3) != at(10) || std::next(it, -3) != at(4))
    return "next";
  if (std::prev(it) != at(6) || std::prev(it, 3) != at(4) || std::prev(it, -3) != at(10))
    return "prev";
  return std::distance(it, at(12)) == 5 ? nullptr : "distance";
}

int main(int, char**)
{
  constexpr const char* wrong = wrong_function();
  CHECK(wrong == nullptr, "std::", wrong);
  return 0;
}
