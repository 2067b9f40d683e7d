// [ptx.red_async] [ptx.values] red_async takes a value of four bytes from wherever its type allows it to be.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448

#include <cuda/ptx>

#include "gpu/async.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  using T = test::Unaligned<4>;
  CHECK_REMOTE_WRITES(T, T, bit_and, red_async(op_and_op, to, test::least_aligned(value), t.barrier));
  CHECK_REMOTE_WRITES(T, T, bit_or, red_async(op_or_op, to, test::least_aligned(value), t.barrier));
  CHECK_REMOTE_WRITES(T, T, bit_xor, red_async(op_xor_op, to, test::least_aligned(value), t.barrier));
  return 0;
}
