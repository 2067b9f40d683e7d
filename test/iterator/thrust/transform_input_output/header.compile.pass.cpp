// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::transform_input_output_iterator stands alone.
// REQUIRES: cccl-1.10

#include <thrust/iterator/transform_input_output_iterator.h>

using thrust::transform_input_output_iterator;

#include <thrust/iterator/transform_input_output_iterator.h>
