// [ptx.cp_async_bulk] [ptx.values] A wait covers all but the last N groups, and a commit ends one group.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: shared=25600 scratch=65664
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_GROUP_WAIT(destination, 0, cp_async_bulk_wait_group(n32_t<0>{}));
  CHECK_GROUP_WAIT(destination, 1, cp_async_bulk_wait_group(n32_t<1>{}));
  CHECK_GROUP_WAIT(destination, 5, cp_async_bulk_wait_group(n32_t<5>{}));
  CHECK_GROUP_WAIT(source, 0, cp_async_bulk_wait_group_read(n32_t<0>{}));
  CHECK_GROUP_WAIT(source, 1, cp_async_bulk_wait_group_read(n32_t<1>{}));
  CHECK_GROUP_WAIT(source, 5, cp_async_bulk_wait_group_read(n32_t<5>{}));

  const auto commit = [] { cp_async_bulk_commit_group(); };
  const auto wait_for_all_but_two = [] { asm volatile("cp.async.bulk.wait_group 2;" ::: "memory"); };
  test::check_group_form<test::Frees::destination>("cp_async_bulk_commit_group()", 2, commit, wait_for_all_but_two);
  return 0;
}
