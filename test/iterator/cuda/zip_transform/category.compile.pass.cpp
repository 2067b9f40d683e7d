// [iterator.concepts] Where its functor returns a reference, it has the category of its weakest part.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

struct First
{
  TEST_FUNC int& operator()(int& first, int&) const { return first; }
};

template <class Category>
using CategoryOver = typename cuda::zip_transform_iterator<First, int*, test::Stepping<Category>>::iterator_category;

ASSERT_SAME_TYPE(CategoryOver<cuda::std::bidirectional_iterator_tag>, cuda::std::bidirectional_iterator_tag);
ASSERT_SAME_TYPE(CategoryOver<cuda::std::forward_iterator_tag>, cuda::std::forward_iterator_tag);
ASSERT_SAME_TYPE(CategoryOver<cuda::std::input_iterator_tag>, cuda::std::input_iterator_tag);
