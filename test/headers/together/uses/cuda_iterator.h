// A release can have this header without an offset_iterator in it, and users include it with the others all the same.
#if __has_include(<cuda/iterator>) && !defined(TEST_LACKS_CUDA_ITERATOR)
#  include <cuda/iterator>
#endif

#include "cuda_offset_iterator.h"
