// The public headers that are libcu++'s own.
#include "uses/cuda_bit.h"
#include "uses/cuda_cmath.h"
#include "uses/cuda_iterator.h"
#include "uses/cuda_numeric.h"
#include "uses/cuda_ptx.h"
#if TEST_HAS_OWN_OFFSET_ITERATOR
#  include "uses/cuda_offset_iterator.h"
#endif
