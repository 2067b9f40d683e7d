// A release can have this header without an offset_iterator in it, or have just our reference.
#if !defined(CCCL_CONFORM_USES_CUDA_ITERATOR_H) && !defined(TEST_LACKS_CUDA_ITERATOR) && __has_include(<cuda/iterator>)
#  define CCCL_CONFORM_USES_CUDA_ITERATOR_H

#  include <cuda/iterator>

#  include "iterator.h"

#  if __has_include(<cuda/__iterator/strided_iterator.h>)
namespace uses
{
TEST_USE long long cuda_iterators(int* base)
{
  *cuda::make_transform_output_iterator(cuda::make_discard_iterator(), Negate()) = *base;
  return walk(cuda::make_strided_iterator(cuda::make_transform_iterator(base, Negate()), 2)) +
         *cuda::make_permutation_iterator(cuda::make_constant_iterator(1), cuda::make_counting_iterator(0));
}
} // namespace uses
#  endif

#endif
