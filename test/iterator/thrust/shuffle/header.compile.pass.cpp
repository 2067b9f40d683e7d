// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::shuffle_iterator stands alone.
// REQUIRES: cccl-3.1

#include <thrust/iterator/shuffle_iterator.h>

using thrust::shuffle_iterator;

#include <thrust/iterator/shuffle_iterator.h>
