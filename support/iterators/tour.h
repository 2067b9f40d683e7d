// Every operation of an iterator once, with no loop and no call that stays, for constant evaluation and for folding.
#ifndef CCCL_CONFORM_ITERATORS_TOUR_H
#define CCCL_CONFORM_ITERATORS_TOUR_H

#include "laws.h"

namespace test
{
// Calls `notes.add(operation, seen, expected)` for each.
template <class Range, class Notes>
TEST_FUNC TEST_INLINE constexpr void tour(Notes& notes)
{
  constexpr Index length = 4;
  static_assert(Range::extent(length) <= 13);
  int modelled[] = {21, 34, 27, 30, 25, 38, 23, 36, 29, 32, 22, 35, 28};
  int with_margins[Notes::margin + 13 + Notes::margin] = {};
  int* const real = with_margins + Notes::margin;
  for (int index = 0; index != 13; ++index)
    real[index] = modelled[index];
  using Iterator = IteratorOf<Range>;
  const Iterator first = Range::make(real, length, 0);
  const Iterator second = Range::make(real, length, 1);
  const Iterator fourth = Range::make(real, length, 3);

  Iterator it = first;
  notes.add("++it", ++it == second, true);
  notes.add("it += n", (it += 2) == fourth, true);
  notes.add("it -= n", (it -= 2) == second, true);
  notes.add("it--", it-- == second, true);
  notes.add("it after it--", it == first, true);
  notes.add("it++", it++ == first, true);
  notes.add("it after it++", it == second, true);
  notes.add("--it", --it == first, true);
  notes.add("it + n", second + 2 == fourth, true);
  notes.add("n + it", 2 + second == fourth, true);
  notes.add("it - n", fourth - 2 == second, true);
  notes.add("comparisons", relations(second, fourth), relations(1, 3));
  notes.add("comparisons", relations(fourth, second), relations(3, 1));
  notes.add("comparisons", relations(second, second), relations(1, 1));
  // A test of its types demands this.
  if constexpr (lib::is_default_constructible<Iterator>::value)
  {
    Iterator blank[2]{};
    notes.add("value-initialised iterators", blank[0] == blank[1], true);
  }

  it = second;
  if constexpr (Range::reads)
  {
    notes.add("*it", read_through<Range>(it, false, 0), Range::read(modelled, length, 1));
    notes.add("it[n]", read_through<Range>(it, true, 1), Range::read(modelled, length, 2));
    notes.add("*as_const(it)", read_through<Range>(fourth, false, 0), Range::read(modelled, length, 3));
    notes.add("as_const(it)[n]", read_through<Range>(fourth, true, -3), Range::read(modelled, length, 0));
  }
  if constexpr (Range::writes)
  {
    const auto wrote = [&](const char* operation, Index at, int number)
    {
      Range::write(modelled, length, at, number);
      bool same = true;
      for (int index = 0; index != 13; ++index)
        same &= real[index] == modelled[index];
      notes.add(operation, same, true);
    };
    write_through<Range>(it, false, 0, 50);
    wrote("*it = value", 1, 50);
    write_through<Range>(it, true, 1, 60);
    wrote("it[n] = value", 2, 60);
    write_through<Range>(fourth, false, 0, 70);
    wrote("*as_const(it) = value", 3, 70);
    write_through<Range>(fourth, true, -3, 80);
    wrote("as_const(it)[n] = value", 0, 80);
  }
  notes.add("a - b", static_cast<Index>(fourth - second), 2);
}

struct Notes
{
  static constexpr int margin = 0;

  struct Note
  {
    const char* operation = "";
    Index seen = 0;
    Index expected = 0;
  };
  Note all[24]{};
  int count = 0;

  TEST_FUNC constexpr void add(const char* operation, Index seen, Index expected)
  {
    all[count++] = {operation, seen, expected};
  }

  TEST_FUNC TEST_NOINLINE void check() const
  {
    for (int index = 0; index != count; ++index)
      CHECK_EQ(all[index].seen, all[index].expected, all[index].operation);
  }
};

template <class Range>
TEST_FUNC constexpr Notes notes_of_tour()
{
  Notes notes;
  tour<Range>(notes);
  return notes;
}

#if !TEST_MODE_HOST
// A mismatch gives the number of its operation, from 1, as its first operand.
struct FoldedNotes
{
  // A step the wrong way must stay in the array, or the optimiser would leave the wrong result undecided.
  static constexpr int margin = 12;

  Folded tally;
  int count = 0;

  // The host pass must be able to call it too, since it instantiates the tour.
  TEST_FUNC TEST_INLINE void add(const char*, [[maybe_unused]] Index seen, [[maybe_unused]] Index expected)
  {
#  if TEST_DEVICE_PASS
    tally.check(seen, expected, ++count, 0);
#  endif
  }
};
#endif
} // namespace test

#endif
