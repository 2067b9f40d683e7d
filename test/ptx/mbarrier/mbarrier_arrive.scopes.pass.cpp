// [ptx.mbarrier] [ptx.values] mbarrier_arrive arrives once or by its count, here or in another block.
// REQUIRES: cccl-2.8, ptx-isa-8.6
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
  CHECK_STATE_FORM(arrives_by_count | releases, mbarrier_arrive(barrier, count));

  CHECK_STATE_FORM(arrives_once | releases, mbarrier_arrive(sem_release, scope_cta, space_shared, barrier));
  CHECK_STATE_FORM(arrives_once | releases, mbarrier_arrive(sem_release, scope_cluster, space_shared, barrier));
  CHECK_VOID_FORM(arrives_once | releases | in_cluster,
                  mbarrier_arrive(sem_release, scope_cluster, space_cluster, barrier));
  CHECK_STATE_FORM(arrives_by_count | releases, mbarrier_arrive(sem_release, scope_cta, space_shared, barrier, count));
  CHECK_STATE_FORM(arrives_by_count | releases,
                   mbarrier_arrive(sem_release, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(arrives_by_count | releases | in_cluster,
                  mbarrier_arrive(sem_release, scope_cluster, space_cluster, barrier, count));

  CHECK_STATE_FORM(arrives_once, mbarrier_arrive(sem_relaxed, scope_cta, space_shared, barrier));
  CHECK_STATE_FORM(arrives_once, mbarrier_arrive(sem_relaxed, scope_cluster, space_shared, barrier));
  CHECK_VOID_FORM(arrives_once | in_cluster, mbarrier_arrive(sem_relaxed, scope_cluster, space_cluster, barrier));
  CHECK_STATE_FORM(arrives_by_count, mbarrier_arrive(sem_relaxed, scope_cta, space_shared, barrier, count));
  CHECK_STATE_FORM(arrives_by_count, mbarrier_arrive(sem_relaxed, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(arrives_by_count | in_cluster,
                  mbarrier_arrive(sem_relaxed, scope_cluster, space_cluster, barrier, count));
  return 0;
}
