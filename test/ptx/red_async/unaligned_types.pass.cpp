// [ptx.red_async] [ptx.values] red_async reads a class whose type is only aligned to one byte from any address.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug
// A misaligned access in a cluster of several blocks is suspected of hanging an H100.
// EMULATOR_ONLY:

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  using Bytes = test::Unaligned<4>;
  using Odd = test::AtOddAddress<Bytes>;
  CHECK_REMOTE_WRITES(Bytes, Bytes, bit_and, red_async(op_and_op, to, Odd(value).get(), t.barrier));
  CHECK_REMOTE_WRITES(Bytes, Bytes, bit_or, red_async(op_or_op, to, Odd(value).get(), t.barrier));
  CHECK_REMOTE_WRITES(Bytes, Bytes, bit_xor, red_async(op_xor_op, to, Odd(value).get(), t.barrier));
  return 0;
}
