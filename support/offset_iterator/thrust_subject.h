// Makes thrust::offset_iterator the subject of the shared test bodies.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_THRUST_SUBJECT_H
#define CCCL_CONFORM_OFFSET_ITERATOR_THRUST_SUBJECT_H

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/offset_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include "iterators/library.h"

// Thrust does not promise constant evaluation.
#define SUBJECT_CONSTEXPR
#define SUBJECT_RUN(body) body()

namespace subject
{
using ::thrust::offset_iterator;

template <class Base, class Offset>
TEST_FUNC test::Difference offset_value(const offset_iterator<Base, Offset>& it)
{
  if constexpr (test::is_integer<Offset>)
    return static_cast<test::Difference>(it.offset());
  else
    return *it.offset();
}
} // namespace subject

#include "fixture.h"
#include "operations.h"

#endif
