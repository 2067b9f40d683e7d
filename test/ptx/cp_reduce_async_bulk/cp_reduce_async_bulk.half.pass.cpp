// [ptx.cp_reduce_async_bulk] [ptx.values] Sums, minima and maxima of __half reach global memory.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_BULK_REDUCTION(shared_to_global, __half, add,
                       cp_reduce_async_bulk(space_global, space_shared, op_add, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, __half, min,
                       cp_reduce_async_bulk(space_global, space_shared, op_min, to, from, t.bytes));
  CHECK_BULK_REDUCTION(shared_to_global, __half, max,
                       cp_reduce_async_bulk(space_global, space_shared, op_max, to, from, t.bytes));
  return 0;
}
