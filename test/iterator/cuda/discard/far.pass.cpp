// [iterator.limits] It takes steps beyond 32 bits.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<CudaDiscard<>>("", test::Far::length);
  return 0;
}
