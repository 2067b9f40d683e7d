// [ptx.red_async] The bare red.async takes a value that was read from wherever its type allows it to be.
// REQUIRES: ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448

#include "gpu/async.h"
#include "test_macros.h"

using test::raw::shared_address;
using T = test::Unaligned<4>;

TEST_DEVICE void reduce_and(T* to, const T& value, uint64_t* barrier)
{
  asm volatile("red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [%0], %1, [%2];"
               :
               : "r"(shared_address(to)), "r"(static_cast<uint32_t>(test::to_bits(value))), "r"(shared_address(barrier))
               : "memory");
}

int main(int, char**)
{
  CHECK_REMOTE_WRITES(T, T, bit_and, reduce_and(to, test::least_aligned(value), t.barrier));
  return 0;
}
