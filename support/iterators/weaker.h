// Bases without random access, and the laws that an adaptor keeps over them.
#ifndef CCCL_CONFORM_ITERATORS_WEAKER_H
#define CCCL_CONFORM_ITERATORS_WEAKER_H

#include "laws.h"

namespace test
{
template <class Category>
struct Stepping
{
  using value_type = int;
  using difference_type = Difference;
  using reference = int&;
  using pointer = int*;
  using iterator_category = Category;

  // One of a single pass may have operations that its category does not promise.
  template <class Tag>
  using IfReversible = lib::enable_if_t<!is_same<Tag, lib::forward_iterator_tag>, Stepping>;

  int* at = nullptr;

  TEST_FUNC constexpr int& operator*() const { return *at; }
  TEST_FUNC constexpr Stepping& operator++() { return *this = {at + 1}; }
  TEST_FUNC constexpr Stepping operator++(int) { return {at++}; }
  template <class Tag = Category>
  TEST_FUNC constexpr IfReversible<Tag>& operator--()
  {
    return *this = {at - 1};
  }
  template <class Tag = Category>
  TEST_FUNC constexpr IfReversible<Tag> operator--(int)
  {
    return {at--};
  }
  TEST_FUNC constexpr bool operator==(const Stepping& other) const { return at == other.at; }
  TEST_FUNC constexpr bool operator!=(const Stepping& other) const { return at != other.at; }
};

template <class Category>
struct Steps : Cells
{
  TEST_FUNC static constexpr Stepping<Category> make(int* cells, Index, Index at) { return {cells + at}; }
};
using Input = Steps<lib::input_iterator_tag>;
using Output = Steps<lib::output_iterator_tag>;
using Forward = Steps<lib::forward_iterator_tag>;
using Bidirectional = Steps<lib::bidirectional_iterator_tag>;

// Goes to the end, and back if it can.
template <class Range, bool goes_back>
TEST_FUNC TEST_NOINLINE void check_stepping(const char* label)
{
  constexpr Index length = 4;
  Memory memory;
  const auto at = [&](Index index) { return Range::make(memory.real, length, index); };
  auto it = at(0);
  for (int index = 0; index != length; ++index)
  {
    if (!CHECK(it == at(index) && it != at(index + 1) && !(it != at(index)) && !(it == at(index + 1)), label, index))
      return;
    if constexpr (Range::reads)
      CHECK_EQ(Range::number(*it), Range::read(memory.modelled, length, index), label, index);
    if constexpr (Range::writes)
    {
      *it = Range::value(index);
      Range::write(memory.modelled, length, index, index);
    }
    CHECK(index % 2 == 0 ? ++it == at(index + 1) : it++ == at(index), label, index);
  }
  CHECK_EQ(memory.wrong_cell(), -1, label);
  if constexpr (goes_back)
  {
    CHECK(--it == at(length - 1), label);
    CHECK(it-- == at(length - 1), label);
    CHECK(it == at(length - 2), label);
  }
}

// An increment need return nothing there.
template <class Range>
TEST_FUNC TEST_NOINLINE void check_single_pass()
{
  constexpr Index length = 4;
  Memory memory;
  auto it = Range::make(memory.real, length, 1);
  it++;
  ++it;
  if constexpr (Range::reads)
    CHECK_EQ(Range::number(*it), Range::read(memory.modelled, length, 3), "a single pass");
  else
  {
    *it = Range::value(7);
    Range::write(memory.modelled, length, 3, 7);
    CHECK_EQ(memory.wrong_cell(), -1, "a single pass");
  }
}
} // namespace test

#endif
