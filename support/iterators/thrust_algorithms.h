// Thrust's algorithms, for algorithms.h. They take their system from the iterators.
#ifndef CCCL_CONFORM_ITERATORS_THRUST_ALGORITHMS_H
#define CCCL_CONFORM_ITERATORS_THRUST_ALGORITHMS_H

#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/find.h>
#include <thrust/memory.h>
#include <thrust/reduce.h>
#include <thrust/reverse.h>
#include <thrust/sort.h>

#include "algorithms.h"

namespace test
{
struct ThrustAlgorithms
{
  template <class Input, class Output>
  static Output copy(Input first, Input last, Output out)
  {
    return ::thrust::copy(first, last, out);
  }
  template <class Input, class Value, class Operation>
  static Value reduce(Input first, Input last, Value start, Operation operation)
  {
    return ::thrust::reduce(first, last, start, operation);
  }
  template <class Input, class Predicate>
  static Input find_if(Input first, Input last, Predicate predicate)
  {
    return ::thrust::find_if(first, last, predicate);
  }
  template <class Iterator, class Value>
  static Iterator lower_bound(Iterator first, Iterator last, const Value& value)
  {
    return ::thrust::lower_bound(first, last, value);
  }
  template <class Iterator>
  static void reverse(Iterator first, Iterator last)
  {
    ::thrust::reverse(first, last);
  }
  template <class Iterator>
  static void sort(Iterator first, Iterator last)
  {
    ::thrust::sort(first, last);
  }
};
} // namespace test

#endif
