// [ptx.mbarrier] [ptx.values] [ptx.unlisted] mbarrier_arrive_drop and its _expect_tx arrive, and lower later phases' count too.
// REQUIRES: cccl-3.5, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=64 shared=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;
using namespace test::effect;

int main(int, char**)
{
  CHECK_STATE_FORM(drops | arrives_by_count,
                   mbarrier_arrive_drop(sem_release, scope_cta, space_shared, barrier, count));
  CHECK_STATE_FORM(drops | arrives_by_count,
                   mbarrier_arrive_drop(sem_release, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(drops | arrives_by_count | in_cluster,
                  mbarrier_arrive_drop(sem_release, scope_cluster, space_cluster, barrier, count));
  CHECK_STATE_FORM(expects_bytes | drops | arrives_once,
                   mbarrier_arrive_drop_expect_tx(sem_release, scope_cta, space_shared, barrier, count));
  CHECK_STATE_FORM(expects_bytes | drops | arrives_once,
                   mbarrier_arrive_drop_expect_tx(sem_release, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(expects_bytes | drops | arrives_once | in_cluster,
                  mbarrier_arrive_drop_expect_tx(sem_release, scope_cluster, space_cluster, barrier, count));

  CHECK_STATE_FORM(drops | arrives_by_count,
                   mbarrier_arrive_drop(sem_relaxed, scope_cta, space_shared, barrier, count));
  CHECK_STATE_FORM(drops | arrives_by_count,
                   mbarrier_arrive_drop(sem_relaxed, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(drops | arrives_by_count | in_cluster,
                  mbarrier_arrive_drop(sem_relaxed, scope_cluster, space_cluster, barrier, count));
  CHECK_STATE_FORM(expects_bytes | drops | arrives_once,
                   mbarrier_arrive_drop_expect_tx(sem_relaxed, scope_cta, space_shared, barrier, count));
  CHECK_STATE_FORM(expects_bytes | drops | arrives_once,
                   mbarrier_arrive_drop_expect_tx(sem_relaxed, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(expects_bytes | drops | arrives_once | in_cluster,
                  mbarrier_arrive_drop_expect_tx(sem_relaxed, scope_cluster, space_cluster, barrier, count));
  return 0;
}
