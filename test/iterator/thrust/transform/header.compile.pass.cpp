// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::transform_iterator stands alone.
// REQUIRES: cccl-1.1

#include <thrust/iterator/transform_iterator.h>

using thrust::transform_iterator;

#include <thrust/iterator/transform_iterator.h>
