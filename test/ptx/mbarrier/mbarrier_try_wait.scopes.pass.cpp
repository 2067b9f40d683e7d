// [ptx.mbarrier] [ptx.values] mbarrier_try_wait and its _parity are true only once the phase is complete.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: grid=2 cluster=2 block=64 shared=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_WAIT_FORM(block, mbarrier_try_wait(barrier, state));
  CHECK_WAIT_FORM(block, mbarrier_try_wait(sem_acquire, scope_cta, barrier, state));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait(sem_acquire, scope_cluster, barrier, state));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(sem_relaxed, scope_cta, barrier, state));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(sem_relaxed, scope_cluster, barrier, state));

  CHECK_WAIT_FORM(block, mbarrier_try_wait(barrier, state, hint));
  CHECK_WAIT_FORM(block, mbarrier_try_wait(sem_acquire, scope_cta, barrier, state, hint));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait(sem_acquire, scope_cluster, barrier, state, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(sem_relaxed, scope_cta, barrier, state, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(sem_relaxed, scope_cluster, barrier, state, hint));

  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(barrier, parity));
  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(sem_acquire, scope_cta, barrier, parity));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait_parity(sem_acquire, scope_cluster, barrier, parity));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(sem_relaxed, scope_cta, barrier, parity));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(sem_relaxed, scope_cluster, barrier, parity));

  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(barrier, parity, hint));
  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(sem_acquire, scope_cta, barrier, parity, hint));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait_parity(sem_acquire, scope_cluster, barrier, parity, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(sem_relaxed, scope_cta, barrier, parity, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(sem_relaxed, scope_cluster, barrier, parity, hint));
  return 0;
}
