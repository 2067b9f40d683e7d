// The standard library's algorithms, for algorithms.h.
#ifndef CCCL_CONFORM_ITERATORS_STANDARD_ALGORITHMS_H
#define CCCL_CONFORM_ITERATORS_STANDARD_ALGORITHMS_H

#include <algorithm>
#include <iterator>
#include <list>
#include <numeric>

#include "algorithms.h"

namespace test
{
struct StandardAlgorithms
{
  template <class Input, class Output>
  static Output copy(Input first, Input last, Output out)
  {
    return ::std::copy(first, last, out);
  }
  template <class Input, class Value, class Operation>
  static Value reduce(Input first, Input last, Value start, Operation operation)
  {
    return ::std::accumulate(first, last, start, operation);
  }
  template <class Input, class Predicate>
  static Input find_if(Input first, Input last, Predicate predicate)
  {
    return ::std::find_if(first, last, predicate);
  }
  template <class Iterator, class Value>
  static Iterator lower_bound(Iterator first, Iterator last, const Value& value)
  {
    return ::std::lower_bound(first, last, value);
  }
  template <class Iterator>
  static void reverse(Iterator first, Iterator last)
  {
    ::std::reverse(first, last);
  }
  template <class Iterator>
  static void sort(Iterator first, Iterator last)
  {
    ::std::sort(first, last);
  }
};
} // namespace test

#endif
