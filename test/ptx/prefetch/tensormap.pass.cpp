// [ptx.prefetch] [ptx.values] [ptx.unlisted] prefetch_tensormap takes a real tensor map, and leaves it as it was.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: block=32 scratch=512
// TENSOR_MAP: type=u32 dims=16,8 box=8,4
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  // Between them, the threads watch all 128 bytes.
  const volatile uint32_t* const word = static_cast<const uint32_t*>(test::tensor_map(0)) + threadIdx.x;
  const uint32_t before = *word;
  __syncwarp();
  cuda::ptx::prefetch_tensormap(test::tensor_map(0));
  __syncwarp();
  CHECK_EQ(uint32_t{*word}, before, "word ", threadIdx.x);
  return 0;
}
