// [iterator.algorithms] Thrust and CUB work through these iterators on a GPU.
// REQUIRES: cccl-3.2
// WHOLE_PROGRAM:

#include "iterators/cuda.h"
#include "iterators/on_gpu.h"
#include "test_macros.h"

#include "shuffle/range.inc"
#include "transform_input_output/range.inc"
#include "zip/range.inc"
#include "zip_transform/range.inc"

int main(int, char**)
{
  test::check_on_gpu<CudaShuffle<>>("shuffle");
  test::check_on_gpu<CudaTransformInputOutput<>>("transform_input_output");
  test::check_on_gpu<CudaZip<>>("zip");
  test::check_on_gpu<CudaZipTransform<>>("zip_transform");
  return 0;
}
