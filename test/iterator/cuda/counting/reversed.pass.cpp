// Generated from the table of iterators; do not edit.
// [iterator.composition] cuda::counting_iterator keeps the laws under cuda::std::reverse_iterator.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/reversed.inc"

int main(int, char**)
{
  test::check_laws<Reversed<CudaCounting<>>>();
  return 0;
}
