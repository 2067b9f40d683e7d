// Instantiates each operation of a random-access iterator.
#ifndef CCCL_CONFORM_USES_ITERATOR_H
#define CCCL_CONFORM_USES_ITERATOR_H

#include "use.h"

namespace uses
{
struct Negate
{
  TEST_USABLE int operator()(int value) const { return -value; }
};

template <class Iterator>
TEST_USABLE long long walk(Iterator it)
{
  const Iterator start = it++;
  ++it;
  it += 3;
  it -= 1;
  --it;
  it--;
  const bool ordered = start < it && start <= it && it > start && it >= start && it != start && !(it == start);
  return *it + it[1] + *(it + 1) + *(1 + it) + *(it - 1) + (ordered ? it - start : 0);
}
} // namespace uses

#endif
