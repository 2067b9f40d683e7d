// Generated from the table of iterators; do not edit.
// [headers.alone] [headers.twice] [headers.declares] The header of thrust::zip_iterator stands alone.
// REQUIRES: cccl-1.1

#include <thrust/iterator/zip_iterator.h>

using thrust::zip_iterator;

#include <thrust/iterator/zip_iterator.h>
