// [iterator.limits] Its index may be narrow.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaTabulateOutput<int, signed char>>("", 127);
  return 0;
}
