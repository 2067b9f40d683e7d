// [offset_iterator.cuda.concepts] It models random_access_iterator whenever the offset is copyable.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Base, class Offset>
TEST_FUNC constexpr bool holds()
{
  using Iterator = cuda::offset_iterator<Base, Offset>;
  static_assert(cuda::std::random_access_iterator<Iterator>);
  ASSERT_SAME_TYPE(cuda::std::iter_value_t<Iterator>, cuda::std::iter_value_t<Base>);
  ASSERT_SAME_TYPE(cuda::std::iter_rvalue_reference_t<Iterator>, cuda::std::iter_rvalue_reference_t<Base>);
  ASSERT_SAME_TYPE(typename Iterator::difference_type, cuda::std::iter_difference_t<Base>);
  static_assert(cuda::std::indirectly_writable<Iterator, int> == cuda::std::indirectly_writable<Base, int>);
  return true;
}

static_assert(holds<int*, test::Difference>());
static_assert(holds<const int*, unsigned char>());
static_assert(holds<test::Proxy, const int*>());
static_assert(holds<test::Counting, test::Scaling>());
static_assert(holds<test::Minimal, test::Handle>());
static_assert(holds<int*, test::BoundHandle>());

static_assert(!cuda::std::random_access_iterator<cuda::offset_iterator<int*, test::MoveOnly>>);
