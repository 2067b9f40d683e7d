// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of cuda::shuffle_iterator is right for steps that are constants.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_steps_by_constants<CudaShuffle<>>();
  return 0;
}
