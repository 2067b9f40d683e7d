// The laws of a random-access iterator: after any sequence of moves it reads, writes, subtracts and compares as an index
// into its model does.
#ifndef CCCL_CONFORM_ITERATORS_LAWS_H
#define CCCL_CONFORM_ITERATORS_LAWS_H

#include "walk.h"

namespace test
{
template <class Range>
TEST_FUNC TEST_NOINLINE IteratorOf<Range> made_at(Walk& walk, Index length, Index at)
{
  return Range::make(walk.memory.real, length, at);
}

// A subscript need only convert to the reference.
template <class Range, class Iterator, class Distance>
TEST_FUNC constexpr Index read_through(Iterator& it, bool subscripts, Distance n)
{
  return subscripts ? Range::number(static_cast<decltype(*it)>(it[n])) : Range::number(*it);
}

template <class Range, class Iterator, class Distance>
TEST_FUNC constexpr void write_through(Iterator& it, bool subscripts, Distance n, int number)
{
  if (subscripts)
    it[n] = Range::value(number);
  else
    *it = Range::value(number);
}

// `label` starts each message, and tells apart the ranges of one test.
template <class Range>
TEST_FUNC TEST_NOINLINE void check_laws(const char* label = "", Index length = 6)
{
  using Iterator = IteratorOf<Range>;
  using Distance = typename Iterator::difference_type;
  constexpr Index reach = sizeof(Distance) < sizeof(Index) ? (Index(1) << (8 * sizeof(Distance) % 64) >> 1) - 1
                                                           : (Index(1) << 62) - 1 + (Index(1) << 62);
  Walk walk(label, length, Range::extent(length), reach);
  Iterator it = made_at<Range>(walk, length, 0);
  while (walk.next())
  {
    const Iterator returned = move_by(it, walk.way, static_cast<Distance>(walk.steps));
    if (!walk.moved(it == made_at<Range>(walk, length, walk.at),
                    returned == made_at<Range>(walk, length, walk.returned_at)))
      return;
    const Iterator other = made_at<Range>(walk, length, walk.other);
    walk.compared(static_cast<Index>(constant(it) - other), relations(it, other));

    const bool is_const = walk.access == Access::const_star || walk.access == Access::const_subscript;
    const bool subscripts = walk.access >= Access::subscript;
    const auto n = static_cast<Distance>(walk.target - walk.at);
    if constexpr (Range::reads)
    {
      const Index seen =
          is_const ? read_through<Range>(constant(it), subscripts, n) : read_through<Range>(it, subscripts, n);
      if (!walk.read(seen, Range::read(walk.memory.modelled, length, walk.target)))
        return;
    }
    if constexpr (Range::writes)
    {
      if (is_const)
        write_through<Range>(constant(it), subscripts, n, walk.number);
      else
        write_through<Range>(it, subscripts, n, walk.number);
      Range::write(walk.memory.modelled, length, walk.target, walk.number);
      if (!walk.wrote())
        return;
    }
  }
}
} // namespace test

#endif
