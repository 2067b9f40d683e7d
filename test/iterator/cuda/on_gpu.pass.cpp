// [iterator.algorithms] Thrust and CUB work through these iterators on a GPU.
// REQUIRES: cccl-3.1
// WHOLE_PROGRAM:

#include "iterators/cuda.h"
#include "iterators/on_gpu.h"
#include "test_macros.h"

#include "constant/range.inc"
#include "counting/range.inc"
#include "discard/range.inc"
#include "permutation/range.inc"
#include "strided/range.inc"
#include "tabulate_output/range.inc"
#include "transform/range.inc"
#include "transform_output/range.inc"

int main(int, char**)
{
  test::check_on_gpu<CudaConstant<>>("constant");
  test::check_on_gpu<CudaCounting<>>("counting");
  test::check_on_gpu<CudaDiscard<>>("discard");
  test::check_on_gpu<CudaPermutation<>>("permutation");
  test::check_on_gpu<CudaStrided<>>("strided");
  test::check_on_gpu<CudaTabulateOutput<>>("tabulate_output");
  test::check_on_gpu<CudaTransform<>>("transform");
  test::check_on_gpu<CudaTransformOutput<>>("transform_output");
  return 0;
}
