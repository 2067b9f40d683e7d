// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::constant_iterator stands alone.
// REQUIRES: cccl-1.1

#include <thrust/iterator/constant_iterator.h>

using thrust::constant_iterator;

#include <thrust/iterator/constant_iterator.h>
