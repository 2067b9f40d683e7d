// Kinds of state for the functors of models.h, and functors for the tests of one iterator.
#ifndef CCCL_CONFORM_ITERATORS_FUNCTORS_H
#define CCCL_CONFORM_ITERATORS_FUNCTORS_H

#include "library.h"

namespace test
{
// Makes its functor like a lambda: it can be copied, but neither assigned nor made by default.
struct Unassignable
{
  const int value;
  TEST_FUNC constexpr Unassignable(int start) noexcept : value(start) {}
  TEST_FUNC constexpr operator int() const noexcept { return value; }
};

struct Twice
{
  TEST_FUNC constexpr int operator()(int value) const noexcept { return 2 * value; }
};

struct PlusOne
{
  TEST_FUNC constexpr int operator()(int value) const noexcept { return value + 1; }
};

// Its author forgot the const.
struct TwiceWithoutConst
{
  int factor = 2;
  // NOLINTNEXTLINE(readability-make-member-function-const)
  TEST_FUNC constexpr int operator()(int value) noexcept { return factor * value; }
};

struct TwiceOrThrow
{
  TEST_FUNC constexpr int operator()(int value) const { return 2 * value; }
};

struct Point
{
  int x;
  int y;
};

struct SelectY
{
  TEST_FUNC constexpr int& operator()(Point& point) const noexcept { return point.y; }
};

// Two numbers as the digits of one.
struct Digits
{
  TEST_FUNC constexpr int operator()(int tens, int units) const noexcept { return 10 * tens + units; }
};

struct Store
{
  int* cells;
  TEST_FUNC constexpr void operator()(long long at, int value) const noexcept { cells[at] = value; }
};
} // namespace test

#endif
