// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::discard_iterator stands alone.
// REQUIRES: cccl-1.4

#include <thrust/iterator/discard_iterator.h>

using thrust::discard_iterator;

#include <thrust/iterator/discard_iterator.h>
