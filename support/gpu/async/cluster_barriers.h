// Checks one half of a cluster barrier. A barrier has no time limit, so the last warp of each block takes part with our
// own PTX and watches the others: it holds each phase open for a while, and traps if they are stuck or out of step.
// Needs `LAUNCH: grid=4 cluster=4 block=96 scratch=4096`.
#ifndef CCCL_CONFORM_GPU_ASYNC_CLUSTER_BARRIERS_H
#define CCCL_CONFORM_GPU_ASYNC_CLUSTER_BARRIERS_H

#include "raw.h"

namespace test
{
struct ClusterBarrier
{
  const char* text;
  void (*arrive)();
  void (*wait)();
};

struct ClusterProgress
{
  static constexpr uint32_t workers_per_block = 64;
  static constexpr uint32_t workers = 4 * workers_per_block;

  alignas(128) uint32_t arrived;
  alignas(128) uint32_t left;
  alignas(128) uint32_t messages[2][workers]; // a phase's are still being read while the next phase's are written
};

TEST_DEVICE inline void work_in_phase(const ClusterBarrier& barrier, uint32_t phase)
{
  ClusterProgress& progress = *scratch<ClusterProgress>();
  const uint32_t self = blockIdx.x * ClusterProgress::workers_per_block + threadIdx.x;
  const uint32_t sender = (self + ClusterProgress::workers_per_block) % ClusterProgress::workers;
  progress.messages[phase % 2][self] = 1000 * (phase + 1) + self;
  barrier.arrive();
  atomicAdd(&progress.arrived, 1);
  barrier.wait();
  atomicAdd(&progress.left, 1);
  CHECK_EQ(progress.messages[phase % 2][sender], 1000 * (phase + 1) + sender, barrier.text, ": a stale message");
}

TEST_DEVICE TEST_NOINLINE inline void require_of_phase(bool holds, const char* text, const char* problem)
{
  if (CHECK(holds, text, ": ", problem))
    return;
  // Another thread may be the one that is writing the message.
  pause_for(1000000);
  __trap();
}

TEST_DEVICE inline void watch_phase(const char* text, uint32_t phase)
{
  const ClusterProgress& progress = *scratch<ClusterProgress>();
  const uint32_t before = phase * ClusterProgress::workers;
  const uint32_t after = before + ClusterProgress::workers;
  require_of_phase(eventually([&] { return raw::load_relaxed(&progress.arrived) >= after; }), text,
                   "arriving blocked a thread");
  linger();
  require_of_phase(raw::load_relaxed(&progress.left) == before, text, "a wait ended before all had arrived");
  raw::cluster_arrive();
  require_of_phase(eventually([&] { return raw::load_relaxed(&progress.left) >= after; }), text,
                   "a wait went on after all had arrived");
  raw::cluster_wait();
}

// `form` counts the calls from 0.
TEST_DEVICE TEST_NOINLINE inline void check_cluster_barrier(uint32_t form, ClusterBarrier barrier)
{
  constexpr uint32_t phases = 16;
#pragma unroll 1
  for (uint32_t phase = form * phases; phase != (form + 1) * phases; ++phase)
  {
    if (threadIdx.x < ClusterProgress::workers_per_block)
      work_in_phase(barrier, phase);
    else
      watch_phase(barrier.text, phase);
  }
}
} // namespace test

#define CLUSTER_ARRIVE(...) (::test::ClusterBarrier{#__VA_ARGS__, [] { __VA_ARGS__; }, ::test::raw::cluster_wait})
#define CLUSTER_WAIT(...) (::test::ClusterBarrier{#__VA_ARGS__, ::test::raw::cluster_arrive, [] { __VA_ARGS__; }})

#endif
