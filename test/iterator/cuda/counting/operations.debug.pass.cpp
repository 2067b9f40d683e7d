// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of cuda::counting_iterator is right under -G.
// REQUIRES: cccl-3.1
// MODES: nvrtc
// BUILDS: debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::notes_of_tour<CudaCounting<>>().check();
  return 0;
}
