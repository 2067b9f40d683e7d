// The ways of moving and of comparing that every random-access iterator has.
#ifndef CCCL_CONFORM_ITERATORS_STEPS_H
#define CCCL_CONFORM_ITERATORS_STEPS_H

#include "library.h"

namespace test
{
// The last two take a single step.
enum class Way : int
{
  add_assign,
  subtract_assign,
  add,
  add_from_left,
  subtract,
  prefix,
  postfix
};
constexpr int ways = 7;

TEST_FUNC constexpr bool is_single_step(Way way)
{
  return way == Way::prefix || way == Way::postfix;
}

TEST_FUNC TEST_NOINLINE inline const char* spelling(Way way, bool forwards)
{
  switch (way)
  {
  case Way::add_assign:
    return "it += n";
  case Way::subtract_assign:
    return "it -= -n";
  case Way::add:
    return "it + n";
  case Way::add_from_left:
    return "n + it";
  case Way::subtract:
    return "it - -n";
  case Way::prefix:
    return forwards ? "++it" : "--it";
  default:
    return forwards ? "it++" : "it--";
  }
}

template <class T>
TEST_FUNC constexpr const T& constant(T& value)
{
  return value;
}

// Returns what the operation does.
template <class Iterator, class Distance>
TEST_FUNC Iterator move_by(Iterator& it, Way way, Distance n)
{
  switch (way)
  {
  case Way::add_assign:
    return it += n;
  case Way::subtract_assign:
    return it -= static_cast<Distance>(-n);
  case Way::add:
    return it = constant(it) + n;
  case Way::add_from_left:
    return it = n + constant(it);
  case Way::subtract:
    return it = constant(it) - static_cast<Distance>(-n);
  case Way::prefix:
    return n > 0 ? ++it : --it;
  default:
    return n > 0 ? it++ : it--;
  }
}

// The six comparisons, one to a hexadecimal digit.
template <class T>
TEST_FUNC constexpr int relations(const T& a, const T& b)
{
  return (a == b) << 20 | (a != b) << 16 | (a < b) << 12 | (a > b) << 8 | (a <= b) << 4 | (a >= b);
}
} // namespace test

#endif
