// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::reverse_iterator stands alone.
// REQUIRES: cccl-1.2

#include <thrust/iterator/reverse_iterator.h>

using thrust::reverse_iterator;

#include <thrust/iterator/reverse_iterator.h>
