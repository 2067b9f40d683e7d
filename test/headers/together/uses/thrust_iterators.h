// The iterators that every Thrust has, and the later ones where it has them.
#if !defined(CCCL_CONFORM_USES_THRUST_ITERATORS_H) && !defined(TEST_LACKS_THRUST_ITERATOR_ZIP_ITERATOR_H)
#  define CCCL_CONFORM_USES_THRUST_ITERATORS_H

#  include <thrust/iterator/constant_iterator.h>
#  include <thrust/iterator/counting_iterator.h>
#  include <thrust/iterator/discard_iterator.h>
#  include <thrust/iterator/permutation_iterator.h>
#  include <thrust/iterator/reverse_iterator.h>
#  include <thrust/iterator/transform_iterator.h>
#  include <thrust/iterator/zip_iterator.h>
#  if !defined(TEST_LACKS_THRUST_ITERATOR_SHUFFLE_ITERATOR_H) && !defined(__CUDACC_RTC__)
#    include <thrust/iterator/shuffle_iterator.h>
#  endif
#  ifndef TEST_LACKS_THRUST_ITERATOR_STRIDED_ITERATOR_H
#    include <thrust/iterator/strided_iterator.h>
#  endif
#  ifndef TEST_LACKS_THRUST_ITERATOR_TABULATE_OUTPUT_ITERATOR_H
#    include <thrust/iterator/tabulate_output_iterator.h>
#  endif
#  ifndef TEST_LACKS_THRUST_ITERATOR_TRANSFORM_INPUT_OUTPUT_ITERATOR_H
#    include <thrust/iterator/transform_input_output_iterator.h>
#  endif
#  ifndef TEST_LACKS_THRUST_ITERATOR_TRANSFORM_OUTPUT_ITERATOR_H
#    include <thrust/iterator/transform_output_iterator.h>
#  endif

#  include "iterator.h"

namespace uses
{
#  ifdef THRUST_CUB_WRAPPED_NAMESPACE
namespace thrust = ::THRUST_CUB_WRAPPED_NAMESPACE::thrust;
#  endif

TEST_USE long long thrust_iterators(int* base)
{
  const auto indices = thrust::make_transform_iterator(thrust::make_counting_iterator(0), Negate());
  return walk(thrust::make_permutation_iterator(base, indices));
}
} // namespace uses

#endif
