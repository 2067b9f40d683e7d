// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::tabulate_output_iterator stands alone.
// REQUIRES: cccl-2.7

#include <thrust/iterator/tabulate_output_iterator.h>

using thrust::tabulate_output_iterator;

#include <thrust/iterator/tabulate_output_iterator.h>
