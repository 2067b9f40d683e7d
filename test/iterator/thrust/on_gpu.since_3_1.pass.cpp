// [iterator.algorithms] Thrust and CUB work through these iterators on a GPU.
// REQUIRES: cccl-3.1
// WHOLE_PROGRAM:

#include "iterators/thrust.h"
#include "iterators/on_gpu.h"
#include "test_macros.h"

#include "shuffle/range.inc"
#include "strided/range.inc"

int main(int, char**)
{
  test::check_on_gpu<ThrustShuffle<>>("shuffle");
  test::check_on_gpu<ThrustStrided<>>("strided");
  return 0;
}
