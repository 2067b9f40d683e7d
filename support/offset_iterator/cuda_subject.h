// Makes cuda::offset_iterator the subject: the implementation's own if it has one, else the reference.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_CUDA_SUBJECT_H
#define CCCL_CONFORM_OFFSET_ITERATOR_CUDA_SUBJECT_H

#if TEST_HAS_OWN_OFFSET_ITERATOR
#  include <cuda/iterator>
#else
#  include <cuda/offset_iterator.h>
#endif

#include "iterators/library.h"

#define SUBJECT_CONSTEXPR constexpr

// Runs a function that returns true, both at run time and in constant evaluation. Device code may never run, so there a
// failed evaluation is a compile error. On the host that would hide the failed check and its values.
#if TEST_MODE_HOST
#  define SUBJECT_RUN(body)                                                                                            \
    body();                                                                                                            \
    CHECK(subject::is_constant<body>(0), "it fails in constant evaluation only; the device and nvrtc modes say where")
#else
#  define SUBJECT_RUN(body)                                                                                            \
    body();                                                                                                            \
    static_assert(body())
#endif

namespace subject
{
using ::cuda::offset_iterator;

template <bool (*Body)(), bool Result = Body()>
TEST_FUNC constexpr bool is_constant(int)
{
  return Result;
}
template <bool (*Body)()>
TEST_FUNC constexpr bool is_constant(long)
{
  return false;
}

template <class Base, class Offset>
TEST_FUNC constexpr test::Difference offset_value(const offset_iterator<Base, Offset>& it)
{
  return it.offset();
}
} // namespace subject

#include "fixture.h"
#include "operations.h"

#endif
