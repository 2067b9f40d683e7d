// A seeded walk over the indices of a range. It picks each step and judges what an iterator did, and is no template, so
// that it is compiled once for all iterators.
#ifndef CCCL_CONFORM_ITERATORS_WALK_H
#define CCCL_CONFORM_ITERATORS_WALK_H

#include "ranges.h"
#include "steps.h"
#include "watched.h"

namespace test
{
enum class Access : int
{
  star,
  const_star,
  subscript,
  const_subscript
};

class Walk
{
public:
  Memory memory;
  Way way = Way::add;
  Index steps = 0;       // of this move
  Index at = 0;          // where it ends
  Index returned_at = 0; // where the iterator stands that it returns
  Index other = 0;       // any place, to compare with
  Access access = Access::star;
  Index target = 0; // the element to read and write
  int number = 0;   // to write there

  // No two places that it takes together are more than `reach` apart.
  TEST_FUNC TEST_NOINLINE Walk(const char* label, Index length, Index extent, Index reach)
      : label_(label), length_(length), reach_(reach)
  {
    left_ = CHECK(extent <= Memory::capacity, "the test asks for too long a range") ? 250 : 0;
  }

  TEST_FUNC TEST_NOINLINE bool next()
  {
    way = static_cast<Way>(random_.below(ways));
    const Index from = at;
    if (is_single_step(way))
      at += at == length_ || (at != 0 && random_.below(2) == 0) ? -1 : 1;
    else
      at = near(length_);
    steps = at - from;
    returned_at = way == Way::postfix ? from : at;
    other = near(length_);
    access = static_cast<Access>(at == length_ ? 2 + random_.below(2) : random_.below(4));
    target = access < Access::subscript ? at : near(length_ - 1);
    number = static_cast<int>(random_.below(100));
    return left_-- > 0;
  }

  // The results of these say whether it is safe to go on.
  TEST_FUNC TEST_NOINLINE bool moved(bool arrived, bool returned) const
  {
    const char* const move = spelling(way, steps > 0);
    return nothing_dangled(label_, "a move") && CHECK(arrived, label_, move, " from ", at - steps, " to ", at) &&
           CHECK(returned, label_, move, " from ", at - steps, " to ", at);
  }

  // A reversed answer is named, so that a known one cannot hide another mistake.
  TEST_FUNC TEST_NOINLINE void compared(Index difference, int order) const
  {
    CHECK_EQ(difference, at - other, label_, difference == other - at ? "the opposite sign" : "a - b", " at ", at,
             " and ", other);
    CHECK(order == relations(at, other), label_, order == relations(other, at) ? "the opposite order" : "comparisons",
          " at ", at, " and ", other, "; == != < > <= >= give ", hex(order));
  }

  TEST_FUNC TEST_NOINLINE bool read(Index seen, Index expected) const
  {
    return nothing_dangled(label_, "a read") &&
           CHECK_EQ(seen, expected, label_, accessor(), " at ", at, " for ", target);
  }

  TEST_FUNC TEST_NOINLINE bool wrote() const
  {
    const int cell = memory.wrong_cell();
    const int shown = cell < 0 ? 0 : cell;
    return nothing_dangled(label_, "a write") &&
           CHECK_EQ(memory.real[shown], memory.modelled[shown], label_, accessor(), " = ", number, " at ", at, " for ",
                    target, ", in cell ", cell);
  }

private:
  // From 0 to `last`. The ends and the neighbours come up often, however long the range.
  TEST_FUNC TEST_NOINLINE Index near(Index last)
  {
    const Index lowest = at > reach_ ? at - reach_ : 0;
    const Index highest = last - at > reach_ ? at + reach_ : last;
    const auto any = static_cast<Index>(random_.below(static_cast<unsigned long long>(highest - lowest) + 1));
    const Index choices[] = {lowest, highest, at - 1, at, at + 1, lowest + any, lowest + any, lowest + any};
    const Index place = choices[random_.below(8)];
    return place < lowest ? lowest : place > highest ? highest : place;
  }

  TEST_FUNC TEST_NOINLINE const char* accessor() const
  {
    if (access < Access::subscript)
      return access == Access::star ? "*it" : "*as_const(it)";
    return access == Access::subscript ? "it[n]" : "as_const(it)[n]";
  }

  const char* label_;
  Index length_;
  Index reach_;
  int left_;
  Random random_;
};
} // namespace test

#endif
