// A sequence to iterate over, and offset_iterators into it of any kind. A subject header includes this one, after it
// has declared subject::offset_iterator and SUBJECT_CONSTEXPR.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_FIXTURE_H
#define CCCL_CONFORM_OFFSET_ITERATOR_FIXTURE_H

#include "iterators/bases.h"
#include "iterators/steps.h"
#include "offsets.h"

namespace test
{
// Through every kind of base, the element at index i reads as element(i).
TEST_FUNC constexpr int element(Difference index)
{
  return 100 + static_cast<int>(index);
}

struct Sequence
{
  static constexpr int size = 16;

  int values[size]{};
  int negated[size]{};
  // Every offset from size down to -size. It descends so that advancing an indirect offset goes the wrong way.
  int cells[2 * size + 1]{};
  Log log;

  TEST_FUNC constexpr Sequence()
  {
    for (int index = 0; index != size; ++index)
    {
      values[index] = element(index);
      negated[index] = -element(index);
    }
    for (int index = 0; index != 2 * size + 1; ++index)
      cells[index] = size - index;
  }

  template <class Base>
  TEST_FUNC constexpr Base base(int index)
  {
    if constexpr (is_pointer<Base>)
      return values + index;
    else if constexpr (is_same<Base, Counting>)
      return {{element(index)}};
    else if constexpr (is_same<Base, Scaling>)
      return {{negated + index, -1}};
    else if constexpr (is_one_of<Base, Proxy, Logging>)
      return {{values + index, &log}};
    else
      return {{values + index}};
  }

  template <class Offset>
  TEST_FUNC constexpr Offset offset(int value)
  {
    if constexpr (is_integer<Offset>)
      return static_cast<Offset>(value);
    else if constexpr (is_same<Offset, Scaling>)
      return {{cells + (size + value), -1}};
    else
      return Offset{cells + (size - value)};
  }
};

// One choice of base and offset type over a sequence.
template <class BaseType, class OffsetType>
struct Kind
{
  using Base = BaseType;
  using Offset = OffsetType;
  using Iterator = subject::offset_iterator<Base, Offset>;
  using Distance = typename lib::iterator_traits<Base>::difference_type;
  static constexpr bool indirect = !is_integer<Offset>;
  static constexpr bool writable = is_one_of<Base, int*, Minimal, Proxy, Logging>;

  Sequence& sequence;
  const char* name; // for failure messages; type_name() is not a constant expression

  TEST_FUNC constexpr Base base(int index) const { return sequence.base<Base>(index); }

  // Stands at index `base_index + offset`.
  TEST_FUNC SUBJECT_CONSTEXPR Iterator at(int base_index, int offset) const
  {
    return Iterator(base(base_index), sequence.offset<Offset>(offset));
  }

  // Whether `it` is `at(base_index, offset)` moved by `steps`, with the right one of its two parts having moved.
  TEST_FUNC SUBJECT_CONSTEXPR bool moved(const Iterator& it, int base_index, int offset, int steps) const
  {
    return it.base() == base(indirect ? base_index + steps : base_index) &&
           subject::offset_value(it) == (indirect ? offset : offset + steps) &&
           *it == element(base_index + offset + steps);
  }
};

#define TEST_KIND(sequence, ...) (::test::Kind<__VA_ARGS__>{sequence, "offset_iterator<" #__VA_ARGS__ ">"})

// Calls `Test::run(kind)` for kinds that between them have each sort of base, and offsets that are integers
// or iterators. Since one is unsigned, the test must keep its offsets from going negative.
template <class Test>
TEST_FUNC SUBJECT_CONSTEXPR bool for_each_kind()
{
  Sequence sequence;
  Test::run(TEST_KIND(sequence, int*, Difference));
  Test::run(TEST_KIND(sequence, const int*, unsigned));
  Test::run(TEST_KIND(sequence, Proxy, signed char));
  Test::run(TEST_KIND(sequence, Scaling, const int*));
  Test::run(TEST_KIND(sequence, Minimal, int*));
  Test::run(TEST_KIND(sequence, Counting, Scaling));
  return true;
}
} // namespace test

#endif
