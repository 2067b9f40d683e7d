// [iterator.algorithms] Thrust and CUB work through these iterators on a GPU.
// REQUIRES: cccl-2.7
// WHOLE_PROGRAM:

#include "iterators/thrust.h"
#include "iterators/on_gpu.h"
#include "test_macros.h"

#include "constant/range.inc"
#include "counting/range.inc"
#include "discard/range.inc"
#include "permutation/range.inc"
#include "reverse/range.inc"
#include "tabulate_output/range.inc"
#include "transform/range.inc"
#include "transform_input_output/range.inc"
#include "transform_output/range.inc"
#include "zip/range.inc"

int main(int, char**)
{
  test::check_on_gpu<ThrustConstant<>>("constant");
  test::check_on_gpu<ThrustCounting<>>("counting");
  test::check_on_gpu<ThrustDiscard<>>("discard");
  test::check_on_gpu<ThrustPermutation<>>("permutation");
  test::check_on_gpu<ThrustReverse<>>("reverse");
  test::check_on_gpu<ThrustTabulateOutput<>>("tabulate_output");
  test::check_on_gpu<ThrustTransform<>>("transform");
  test::check_on_gpu<ThrustTransformInputOutput<>>("transform_input_output");
  test::check_on_gpu<ThrustTransformOutput<>>("transform_output");
  test::check_on_gpu<ThrustZip<>>("zip");
  return 0;
}
