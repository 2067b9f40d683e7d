#if !defined(CCCL_CONFORM_USES_CUDA_OFFSET_ITERATOR_H) && !defined(TEST_LACKS_CUDA_ITERATOR) &&                        \
    !defined(TEST_LACKS_CUDA_OFFSET_ITERATOR_H)
#  define CCCL_CONFORM_USES_CUDA_OFFSET_ITERATOR_H

#  if TEST_HAS_OWN_OFFSET_ITERATOR
#    include <cuda/iterator>
#  else
#    include <cuda/offset_iterator.h>
#  endif

#  include "iterator.h"

namespace uses
{
TEST_USE long long cuda_offset_iterator(int* base, const unsigned* offset)
{
  return walk(cuda::offset_iterator<int*>(base, 1)) +
         walk(cuda::offset_iterator<const int*, const unsigned*>(base, offset));
}
} // namespace uses

#endif
