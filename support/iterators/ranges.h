// A range says how to make an iterator, and models what it yields. These are the plain ones, which need no library.
// docs/contributing/iterators.md describes the members.
#ifndef CCCL_CONFORM_ITERATORS_RANGES_H
#define CCCL_CONFORM_ITERATORS_RANGES_H

#include "bases.h"

namespace test
{
using Index = long long;

template <class Range>
using IteratorOf = decltype(Range::make(nullptr, 0, 0));

// The defaults of a range whose values are numbers.
template <class Number>
struct Numbers
{
  using Value = Number;
  static constexpr bool reads = true;
  static constexpr bool writes = false;

  TEST_FUNC static constexpr Index extent(Index) { return 0; }
  TEST_FUNC static constexpr Value value(int number) { return static_cast<Value>(number); }
  TEST_FUNC static constexpr Value add(const Value& a, const Value& b) { return static_cast<Value>(a + b); }
  TEST_FUNC static constexpr Index number(const Value& value)
  {
    if constexpr (sizeof(Value) > sizeof(Index))
      return static_cast<Index>(value ^ (value >> 61));
    else
      return static_cast<Index>(value);
  }
};

struct Cells : Numbers<int>
{
  static constexpr bool writes = true;

  TEST_FUNC static constexpr Index extent(Index length) { return length; }
  TEST_FUNC static constexpr Index read(const int* cells, Index, Index at) { return cells[at]; }
  TEST_FUNC static constexpr void write(int* cells, Index, Index at, int number) { cells[at] = number; }
};

struct Pointer : Cells
{
  TEST_FUNC static constexpr int* make(int* cells, Index, Index at) { return cells + at; }
};

struct ConstPointer : Cells
{
  static constexpr bool writes = false;
  TEST_FUNC static constexpr const int* make(const int* cells, Index, Index at) { return cells + at; }
};

// One of the iterators of bases.h that hold just a pointer.
template <class Base>
struct Wrapped : Cells
{
  TEST_FUNC static constexpr Base make(int* cells, Index, Index at) { return {{cells + at}}; }
};

// Keeps the last write to a range that has no memory for its elements.
constexpr int record_cells = 3;
TEST_FUNC constexpr void record(int* cells, Index at, Index number)
{
  cells[0] = static_cast<int>(at >> 30);
  cells[1] = static_cast<int>(at & ((1 << 30) - 1));
  cells[2] = static_cast<int>(number);
}

struct FarReference
{
  int* cells;
  Index at;
  TEST_FUNC constexpr operator Index() const noexcept { return 100 + at; }
  TEST_FUNC constexpr const FarReference& operator=(Index number) const noexcept
  {
    record(cells, at, number);
    return *this;
  }
};

struct FarCursor
{
  using value_type = Index;
  Index at;
  int* cells;
  TEST_FUNC constexpr FarReference read() const { return {cells, at}; }
  TEST_FUNC constexpr void moved() const {}
};

// It can be of any length, and its reference is a proxy.
struct Far : Numbers<Index>
{
  using Companion = Far;
  static constexpr bool writes = true;
  static constexpr Index length = Index(1) << 40;

  TEST_FUNC static constexpr Index extent(Index) { return record_cells; }
  TEST_FUNC static constexpr Iterator<FarCursor> make(int* cells, Index, Index at) { return {{at, cells}}; }
  TEST_FUNC static constexpr Index read(const int*, Index, Index at) { return 100 + at; }
  TEST_FUNC static constexpr void write(int* cells, Index, Index at, int number) { record(cells, at, number); }
};

// The cells of an iterator, and those of its model.
struct Memory
{
  static constexpr int capacity = 128;

  int real[capacity];
  int modelled[capacity];

  // The values are distinct, in no order and below 1000.
  TEST_FUNC TEST_NOINLINE Memory() : real(), modelled()
  {
    for (int index = 0; index != capacity; ++index)
      real[index] = modelled[index] = 200 + (index * 37 + 50) % 131;
  }

  // The first cell that differs, or -1.
  TEST_FUNC TEST_NOINLINE int wrong_cell() const
  {
    int index = 0;
    while (index != capacity && real[index] == modelled[index])
      ++index;
    return index == capacity ? -1 : index;
  }
};
} // namespace test

#endif
