// Makes cuda::offset_iterator the subject: the implementation's own if it has one, else the reference.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_CUDA_SUBJECT_H
#define CCCL_CONFORM_OFFSET_ITERATOR_CUDA_SUBJECT_H

#if TEST_HAS_OWN_OFFSET_ITERATOR
#  include <cuda/iterator>
#else
#  include <cuda/offset_iterator.h>
#endif

#include "library.h"

// SUBJECT_RUN(body()) runs a body that returns true, both at run time and in constant evaluation.
#define SUBJECT_CONSTEXPR constexpr
#define SUBJECT_RUN(...)                                                                                               \
  static_cast<void>(__VA_ARGS__);                                                                                      \
  static_assert(__VA_ARGS__)

namespace subject
{
using ::cuda::offset_iterator;

template <class Base, class Offset>
TEST_FUNC constexpr test::Difference offset_value(const offset_iterator<Base, Offset>& it)
{
  return it.offset();
}
} // namespace subject

#include "fixture.h"

#endif
