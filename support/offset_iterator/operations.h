// Every operation that both iterators have, once, for tests that vary the parts or the build.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_OPERATIONS_H
#define CCCL_CONFORM_OFFSET_ITERATOR_OPERATIONS_H

#include "fixture.h"

namespace test
{
// Names an operation that goes wrong, or is null. `base` is at index 4 of a Sequence, and `two` and `three` are offsets
// with those values. It makes no check itself, as each costs more to compile than an operation.
template <class Base, class Offset>
TEST_FUNC TEST_INLINE const char* wrong_operation(Base base, Offset two, Offset three)
{
  const subject::offset_iterator<Base, Offset> first(base, two);
  const subject::offset_iterator<Base, Offset> second(base, three);
  if (first.base() != base || subject::offset_value(second) != 3)
    return "base() or offset()";
  if (*first != element(6) || first[3] != element(9))
    return "* or []";

  const auto same = first + 1;
  if (*same != element(7) || *(2 + first) != element(8) || *(first - 1) != element(5))
    return "+ or -";
  if (*(first + -1) != element(5) || *(-2 + first) != element(4) || *(first - -2) != element(8) ||
      first[-3] != element(3) || first[1] != element(7) || *(1 + first) != element(7) || *(first + 4) != element(10) ||
      *(first - 3) != element(3))
    return "a step of another sign or size";
  if (second - first != 1 || first - second != -1 || same - second != 0)
    return "the difference";
  if (!(same == second) || first == second || !(first != second) || same != second)
    return "== or !=";
  if (!(first < second) || second < same || !(second > first) || same > second)
    return "< or >";
  if (!(same <= second) || second <= first || !(second >= same) || first >= second)
    return "<= or >=";

  subject::offset_iterator<Base, Offset> it;
  it = first;
  const bool advances = *(it += 6) == element(12);
  const bool retreats = *(it -= 2) == element(10);
  const bool takes_negative_steps = *(it += -3) == element(7) && *(it -= -3) == element(10);
  const bool takes_single_steps = *(it += 1) == element(11) && *(it -= 1) == element(10);
  if (!advances || !retreats || !takes_negative_steps || !takes_single_steps)
    return "+= or -=";
  const bool pre_increments = *++it == element(11);
  const bool post_increments = *it++ == element(11);
  const bool pre_decrements = *--it == element(11);
  const bool post_decrements = *it-- == element(11);
  if (!pre_increments || !post_increments || !pre_decrements || !post_decrements)
    return "++ or --";
  return *it == element(10) ? nullptr : "it--";
}

// The same with an integer offset and with an indirect one. `cells` are 3 and 2.
template <class Base>
TEST_FUNC TEST_INLINE const char* wrong_operation(Base base, const int* cells)
{
  const char* const wrong = wrong_operation(base, cells[1], cells[0]);
  return wrong != nullptr ? wrong : wrong_operation(base, cells + 1, cells);
}

template <class Base, class Offset>
TEST_FUNC TEST_NOINLINE void check_operations(Base base, Offset two, Offset three)
{
  const char* const wrong = wrong_operation(base, two, three);
  CHECK(wrong == nullptr, wrong, " of ", type_name<subject::offset_iterator<Base, Offset>>());
}
} // namespace test

#endif
