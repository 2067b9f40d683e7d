// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::strided_iterator stands alone.
// REQUIRES: cccl-3.1

#include <thrust/iterator/strided_iterator.h>

using thrust::strided_iterator;

#include <thrust/iterator/strided_iterator.h>
