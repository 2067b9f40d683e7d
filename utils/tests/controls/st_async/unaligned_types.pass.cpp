// [ptx.st_async] The bare st.async moves values that were read from wherever their type allows them to be.
// REQUIRES: ptx-isa-8.1
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448

#include "gpu/async.h"
#include "test_macros.h"

using test::raw::shared_address;

TEST_DEVICE void store(test::Unaligned<4>* to, const test::Unaligned<4>& value, uint64_t* barrier)
{
  asm volatile("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [%0], %1, [%2];"
               :
               : "r"(shared_address(to)), "r"(static_cast<uint32_t>(test::to_bits(value))), "r"(shared_address(barrier))
               : "memory");
}

TEST_DEVICE void store(test::Unaligned<8>* to, const test::Unaligned<8> (&values)[2], uint64_t* barrier)
{
  asm volatile("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b64 [%0], {%1, %2}, [%3];"
               :
               : "r"(shared_address(to)), "l"(test::to_bits(values[0])), "l"(test::to_bits(values[1])),
                 "r"(shared_address(barrier))
               : "memory");
}

int main(int, char**)
{
  using Narrow = test::Unaligned<4>;
  using Wide = test::Unaligned<8>;
  using TwoWide = Wide[2];
  CHECK_REMOTE_WRITES(Narrow, Narrow, copy, store(to, test::least_aligned(value), t.barrier));
  CHECK_REMOTE_WRITES(Wide, TwoWide, copy, store(to, test::least_aligned(value), t.barrier));
  return 0;
}
