// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::permutation_iterator stands alone.
// REQUIRES: cccl-1.2

#include <thrust/iterator/permutation_iterator.h>

using thrust::permutation_iterator;

#include <thrust/iterator/permutation_iterator.h>
