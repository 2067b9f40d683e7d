// [ptx.red_async] [ptx.values] Each operation and type reduces into another block, whose barrier counts the bytes.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <class T>
TEST_DEVICE void check_bitwise()
{
  CHECK_REMOTE_WRITES(T, T, bit_and, red_async(op_and_op, to, value, t.barrier));
  CHECK_REMOTE_WRITES(T, T, bit_or, red_async(op_or_op, to, value, t.barrier));
  CHECK_REMOTE_WRITES(T, T, bit_xor, red_async(op_xor_op, to, value, t.barrier));
}

template <class T>
TEST_DEVICE void check_arithmetic()
{
  CHECK_REMOTE_WRITES(T, T, add, red_async(op_add, to, value, t.barrier));
  CHECK_REMOTE_WRITES(T, T, min, red_async(op_min, to, value, t.barrier));
  CHECK_REMOTE_WRITES(T, T, max, red_async(op_max, to, value, t.barrier));
}

int main(int, char**)
{
  check_bitwise<uint32_t>();
  check_bitwise<float>();
  check_bitwise<test::Halves<int16_t>>();
  check_arithmetic<uint32_t>();
  check_arithmetic<int32_t>();
  CHECK_REMOTE_WRITES(uint32_t, uint32_t, inc, red_async(op_inc, to, value, t.barrier));
  CHECK_REMOTE_WRITES(uint32_t, uint32_t, dec, red_async(op_dec, to, value, t.barrier));
  CHECK_REMOTE_WRITES(uint64_t, uint64_t, add, red_async(op_add, to, value, t.barrier));
  // This form alone is documented with a signed barrier.
  CHECK_REMOTE_WRITES(int64_t, int64_t, add, red_async(op_add, to, value, reinterpret_cast<int64_t*>(t.barrier)));
  return 0;
}
