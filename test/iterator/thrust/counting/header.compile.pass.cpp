// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::counting_iterator stands alone.
// REQUIRES: cccl-1.1

#include <thrust/iterator/counting_iterator.h>

using thrust::counting_iterator;

#include <thrust/iterator/counting_iterator.h>
