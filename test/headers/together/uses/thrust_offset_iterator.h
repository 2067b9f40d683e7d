#if !defined(CCCL_CONFORM_USES_THRUST_OFFSET_ITERATOR_H) && !defined(TEST_LACKS_THRUST_ITERATOR_OFFSET_ITERATOR_H)
#  define CCCL_CONFORM_USES_THRUST_OFFSET_ITERATOR_H

#  include <thrust/iterator/offset_iterator.h>

#  include "iterator.h"

namespace uses
{
#  ifdef THRUST_CUB_WRAPPED_NAMESPACE
namespace thrust = ::THRUST_CUB_WRAPPED_NAMESPACE::thrust;
#  endif

TEST_USE long long thrust_offset_iterator(int* base, const unsigned* offset)
{
  return walk(thrust::offset_iterator<int*>(base, 1)) +
         walk(thrust::offset_iterator<const int*, const unsigned*>(base, offset));
}
} // namespace uses

#endif
