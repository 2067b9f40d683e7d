// libcu++'s algorithms, for algorithms.h.
#ifndef CCCL_CONFORM_ITERATORS_LIBCUDACXX_ALGORITHMS_H
#define CCCL_CONFORM_ITERATORS_LIBCUDACXX_ALGORITHMS_H

#include <cuda/std/algorithm>
#include <cuda/std/numeric>

#include "algorithms.h"

namespace test
{
struct LibcudacxxAlgorithms
{
  template <class Input, class Output>
  TEST_FUNC static Output copy(Input first, Input last, Output out)
  {
    return ::cuda::std::copy(first, last, out);
  }
  template <class Input, class Value, class Operation>
  TEST_FUNC static Value reduce(Input first, Input last, Value start, Operation operation)
  {
    return ::cuda::std::accumulate(first, last, start, operation);
  }
  template <class Input, class Predicate>
  TEST_FUNC static Input find_if(Input first, Input last, Predicate predicate)
  {
    return ::cuda::std::find_if(first, last, predicate);
  }
  template <class Iterator, class Value>
  TEST_FUNC static Iterator lower_bound(Iterator first, Iterator last, const Value& value)
  {
    return ::cuda::std::lower_bound(first, last, value);
  }
  template <class Iterator>
  TEST_FUNC static void reverse(Iterator first, Iterator last)
  {
    ::cuda::std::reverse(first, last);
  }
  template <class Iterator>
  TEST_FUNC static void sort(Iterator first, Iterator last)
  {
    ::cuda::std::partial_sort(first, last, last); // `sort` came later than the header;
  }
};
} // namespace test

#endif
