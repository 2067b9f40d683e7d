// [ptx.mbarrier] [ptx.values] [ptx.unlisted] With no report made, both kinds of phase complete together for mbarrier_try_wait.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_90+
// LAUNCH: grid=2 cluster=2 block=64 shared=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_WAIT_FORM(block,
                  mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(), barrier, state));
  CHECK_WAIT_FORM(cluster,
                  mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(), barrier, state));
  CHECK_WAIT_FORM(nothing,
                  mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(), barrier, state));
  CHECK_WAIT_FORM(nothing,
                  mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(), barrier, state));

  CHECK_WAIT_FORM(block, mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(),
                                           report.value(), barrier, state));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(),
                                             report.value(), barrier, state));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(),
                                             report.value(), barrier, state));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(),
                                             report.value(), barrier, state));

  CHECK_WAIT_FORM(
      block, mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(), barrier, state, hint));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(), barrier,
                                             state, hint));
  CHECK_WAIT_FORM(
      nothing, mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(), barrier, state, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(), barrier,
                                             state, hint));

  CHECK_WAIT_FORM(block, mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(),
                                           report.value(), barrier, state, hint));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(),
                                             report.value(), barrier, state, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(),
                                             report.value(), barrier, state, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(),
                                             report.value(), barrier, state, hint));

  CHECK_WAIT_FORM(
      block, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(), barrier, parity));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(),
                                                    barrier, parity));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(),
                                                    barrier, parity));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(),
                                                    barrier, parity));

  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(),
                                                  report.value(), barrier, parity));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(),
                                                    report.value(), barrier, parity));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(),
                                                    report.value(), barrier, parity));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(),
                                                    report.value(), barrier, parity));

  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cta, barrier, parity));
  CHECK_WAIT_FORM(cluster,
                  mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cluster, barrier, parity));
  CHECK_WAIT_FORM(nothing,
                  mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_relaxed, scope_cta, barrier, parity));
  CHECK_WAIT_FORM(nothing,
                  mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_relaxed, scope_cluster, barrier, parity));

  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(),
                                                  barrier, parity, hint));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(),
                                                    barrier, parity, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(),
                                                    barrier, parity, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(),
                                                    barrier, parity, hint));

  CHECK_WAIT_FORM(block, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cta, report.seen(),
                                                  report.value(), barrier, parity, hint));
  CHECK_WAIT_FORM(cluster, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_acquire, scope_cluster, report.seen(),
                                                    report.value(), barrier, parity, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cta, report.seen(),
                                                    report.value(), barrier, parity, hint));
  CHECK_WAIT_FORM(nothing, mbarrier_try_wait_parity(mbarrier_phase_primary, sem_relaxed, scope_cluster, report.seen(),
                                                    report.value(), barrier, parity, hint));

  CHECK_WAIT_FORM(block,
                  mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cta, barrier, parity, hint));
  CHECK_WAIT_FORM(
      cluster, mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cluster, barrier, parity, hint));
  CHECK_WAIT_FORM(nothing,
                  mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_relaxed, scope_cta, barrier, parity, hint));
  CHECK_WAIT_FORM(
      nothing, mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_relaxed, scope_cluster, barrier, parity, hint));
  return 0;
}
