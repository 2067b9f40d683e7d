// [offset_iterator.cuda.concepts] It models random_access_iterator whenever the offset is copyable.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Base, class Offset>
struct Test
{
  using Iterator = cuda::offset_iterator<Base, Offset>;
  static_assert(cuda::std::random_access_iterator<Iterator>);
  ASSERT_SAME_TYPE(cuda::std::iter_value_t<Iterator>, cuda::std::iter_value_t<Base>);
  ASSERT_SAME_TYPE(cuda::std::iter_rvalue_reference_t<Iterator>, cuda::std::iter_rvalue_reference_t<Base>);
  ASSERT_SAME_TYPE(typename Iterator::difference_type, cuda::std::iter_difference_t<Base>);
  static_assert(cuda::std::indirectly_writable<Iterator, int> == cuda::std::indirectly_writable<Base, int>);
};

template struct Test<int*, test::Difference>;
template struct Test<const int*, unsigned char>;
template struct Test<test::Proxy, const int*>;
template struct Test<test::Counting, test::Scaling>;
template struct Test<test::Minimal, test::Handle>;
template struct Test<int*, test::BoundHandle>;

static_assert(!cuda::std::random_access_iterator<cuda::offset_iterator<int*, test::MoveOnly>>);
