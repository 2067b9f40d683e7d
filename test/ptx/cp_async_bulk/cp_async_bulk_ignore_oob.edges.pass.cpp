// [ptx.cp_async_bulk] [ptx.values] cp_async_bulk_ignore_oob moves all but the ignored bytes, and counts them all.
// REQUIRES: cccl-3.2, ptx-isa-9.2
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <uint32_t Left, uint32_t Right>
TEST_DEVICE void check_edges()
{
  auto form = TRANSFER(global_to_shared, cp_async_bulk_ignore_oob(space_shared, space_global, t.to, t.from, t.bytes,
                                                                  uint32_t{Left}, uint32_t{Right}, t.barrier));
  form.indeterminate_first = Left;
  form.indeterminate_last = Right;
  test::check_transfer(form);
}

int main(int, char**)
{
  check_edges<0, 0>();
  check_edges<3, 9>();
  check_edges<15, 0>();
  check_edges<0, 15>();
  return 0;
}
