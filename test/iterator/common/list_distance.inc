// A list is a ring, so counting in the wrong direction ends too.
struct Listed : test::Cells
{
  static std::list<int>::iterator make(int*, test::Index, test::Index at)
  {
    static std::list<int> cells(8);
    return std::next(cells.begin(), at);
  }
};

template <class Range>
void check_distance()
{
  test::Memory memory;
  const auto first = Range::make(memory.real, 4, 1);
  const auto last = Range::make(memory.real, 4, 4);
  CHECK_EQ(static_cast<test::Index>(test::lib::distance(first, last)), 3);
}
