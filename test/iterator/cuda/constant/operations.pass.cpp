// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of cuda::constant_iterator is right in each configuration.
// REQUIRES: cccl-3.1
// MODES: host
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::notes_of_tour<CudaConstant<>>().check();
  return 0;
}
