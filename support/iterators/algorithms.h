// Copying, reducing, searching, reversing and sorting through an iterator. `Library` has one library's algorithms.
#ifndef CCCL_CONFORM_ITERATORS_ALGORITHMS_H
#define CCCL_CONFORM_ITERATORS_ALGORITHMS_H

#include "ranges.h"
#include "watched.h"

namespace test
{
// Long enough for a sort to partition or to merge.
constexpr int algorithm_length = 40;

template <class Range>
struct Plus
{
  using Value = typename Range::Value;
  TEST_FUNC Value operator()(const Value& a, const Value& b) const { return Range::add(a, b); }
};

template <class Range>
struct Is
{
  Index wanted;
  TEST_FUNC bool operator()(const typename Range::Value& value) const { return Range::number(value) == wanted; }
};

// The numbers of a range's elements.
struct Elements
{
  Index at[algorithm_length];

  TEST_FUNC TEST_NOINLINE Index sum() const
  {
    Index total = 0;
    for (const Index each : at)
      total += each;
    return total;
  }

  TEST_FUNC TEST_NOINLINE int first_of(Index number) const
  {
    int index = 0;
    while (at[index] != number)
      ++index;
    return index;
  }

  TEST_FUNC TEST_NOINLINE Elements reversed() const
  {
    Elements result{};
    for (int index = 0; index != algorithm_length; ++index)
      result.at[index] = at[algorithm_length - 1 - index];
    return result;
  }

  // They are distinct.
  TEST_FUNC TEST_NOINLINE Elements sorted() const
  {
    Elements result{};
    for (const Index each : at)
    {
      int smaller = 0;
      for (const Index other : at)
        smaller += other < each;
      result.at[smaller] = each;
    }
    return result;
  }

  TEST_FUNC TEST_NOINLINE void check_against(const Elements& expected, const char* algorithm) const
  {
    int index = 0;
    while (index != algorithm_length - 1 && at[index] == expected.at[index])
      ++index;
    CHECK_EQ(at[index], expected.at[index], algorithm, ", element ", index);
  }
};

template <class Range>
TEST_FUNC TEST_NOINLINE Elements modelled_elements(const int* cells)
{
  Elements elements{};
  for (int index = 0; index != algorithm_length; ++index)
    elements.at[index] = Range::read(cells, algorithm_length, index);
  return elements;
}

template <class Range>
TEST_FUNC Elements numbers_of(const typename Range::Value* values)
{
  Elements elements{};
  for (int index = 0; index != algorithm_length; ++index)
    elements.at[index] = Range::number(values[index]);
  return elements;
}

template <class Range>
struct Ends
{
  static_assert(Range::extent(algorithm_length) <= Memory::capacity);
  Memory memory;
  TEST_FUNC IteratorOf<Range> at(Index index) { return Range::make(memory.real, algorithm_length, index); }
  TEST_FUNC IteratorOf<Range> first() { return at(0); }
  TEST_FUNC IteratorOf<Range> last() { return at(algorithm_length); }
};

template <class Range, class Library>
TEST_FUNC void check_reading()
{
  Ends<Range> range;
  const Elements expected = modelled_elements<Range>(range.memory.real);
  typename Range::Value copies[algorithm_length]{};
  CHECK_EQ(Library::copy(range.first(), range.last(), copies + 0) - copies, Index(algorithm_length));
  numbers_of<Range>(copies).check_against(expected, "copy");
  CHECK_EQ(Range::number(Library::reduce(range.first(), range.last(), Range::value(0), Plus<Range>())), expected.sum());
  const Index wanted = expected.at[23];
  CHECK(Library::find_if(range.first(), range.last(), Is<Range>{wanted}) == range.at(expected.first_of(wanted)));
  nothing_dangled("", "reading");
}

template <class Range, class Library>
TEST_FUNC void check_writing()
{
  Ends<Range> range;
  typename Range::Value values[algorithm_length]{};
  for (int index = 0; index != algorithm_length; ++index)
  {
    values[index] = Range::value(index + 10);
    Range::write(range.memory.modelled, algorithm_length, index, index + 10);
  }
  CHECK(Library::copy(values + 0, values + algorithm_length, range.first()) == range.last());
  CHECK_EQ(range.memory.wrong_cell(), -1, "copy");
  nothing_dangled("", "writing");
}

template <class Range, class Library>
TEST_FUNC void check_reversing()
{
  Ends<Range> range;
  const Elements before = modelled_elements<Range>(range.memory.real);
  Library::reverse(range.first(), range.last());
  modelled_elements<Range>(range.memory.real).check_against(before.reversed(), "reverse");
  nothing_dangled("", "reversing");
}

template <class Range, class Library>
TEST_FUNC void check_sorting()
{
  Ends<Range> range;
  const Elements expected = modelled_elements<Range>(range.memory.real).sorted();
  Library::sort(range.first(), range.last());
  modelled_elements<Range>(range.memory.real).check_against(expected, "sort");
  const typename Range::Value wanted = *range.at(17);
  CHECK(Library::lower_bound(range.first(), range.last(), wanted) == range.at(17));
  nothing_dangled("", "sorting");
}
} // namespace test

#endif
