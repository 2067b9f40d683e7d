// Steps whose length the optimiser knows, for which an implementation may have code of its own.
#ifndef CCCL_CONFORM_ITERATORS_CONSTANTS_H
#define CCCL_CONFORM_ITERATORS_CONSTANTS_H

#include "laws.h"

namespace test
{
// Everything is inlined, so that the constant reaches the implementation.
template <class Range, int n>
TEST_FUNC __attribute__((flatten)) void check_step_by_constant()
{
  constexpr Index length = 6;
  constexpr Index start = 3;
  constexpr int extent = Range::extent(length);
  int real[extent + 1] = {};
  int modelled[extent + 1] = {};
  for (int index = 0; index != extent; ++index)
    real[index] = modelled[index] = 20 + (7 * index % 19);
  auto it = Range::make(real, length, start);
  const auto first = it;
  const auto there = Range::make(real, length, start + n);

  CHECK(first + n == there, n);
  CHECK(n + first == there, n);
  CHECK(there - n == first, n);
  CHECK((it += n) == there, n);
  CHECK((it -= n) == first, n);
  it = first;
  if constexpr (Range::reads)
  {
    CHECK_EQ(read_through<Range>(it, true, n), Range::read(modelled, length, start + n), n);
    CHECK_EQ(read_through<Range>(first, true, n), Range::read(modelled, length, start + n), n);
  }
  if constexpr (Range::writes)
  {
    const auto check_write = [&](auto& through, int number)
    {
      through[n] = Range::value(number);
      Range::write(modelled, length, start + n, number);
      for (int index = 0; index != extent; ++index)
        CHECK_EQ(real[index], modelled[index], n, index);
    };
    check_write(it, 50);
    check_write(first, 60);
  }
}

template <class Range>
TEST_FUNC void check_steps_by_constants()
{
  check_step_by_constant<Range, 0>();
  check_step_by_constant<Range, 1>();
  check_step_by_constant<Range, 2>();
  check_step_by_constant<Range, -1>();
  check_step_by_constant<Range, -2>();
}
} // namespace test

#endif
