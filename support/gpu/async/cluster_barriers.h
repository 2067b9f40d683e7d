// Checks the halves of a cluster barrier. Two warps of each block call the wrapper, and a third arrives late with our
// own PTX. A barrier has no time limit, but it does not wait for threads that have ended, so each leaves at its first
// failure. Should some be stuck even then, a thread of a second cluster traps.
// Needs `LAUNCH: grid=8 cluster=4 block=96 scratch=4096`.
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
  static constexpr uint32_t blocks = 4;
  static constexpr uint32_t workers_per_block = 64;
  static constexpr uint32_t workers = blocks * workers_per_block;
  static constexpr uint32_t latecomers = blocks * 32;

  alignas(128) uint32_t entered;
  alignas(128) uint32_t arrived;
  alignas(128) uint32_t late;
  alignas(128) uint32_t left;
  alignas(128) uint32_t finished;
  alignas(128) uint32_t messages[2][workers]; // a phase's are still being read while the next phase's are written
};

TEST_DEVICE inline bool work_in_phase(const ClusterBarrier& barrier, uint32_t phase)
{
  ClusterProgress& progress = *scratch<ClusterProgress>();
  const uint32_t self = blockIdx.x * ClusterProgress::workers_per_block + threadIdx.x;
  const uint32_t sender = (self + ClusterProgress::workers_per_block) % ClusterProgress::workers;
  progress.messages[phase % 2][self] = 1000 * (phase + 1) + self;
  atomicAdd(&progress.entered, 1);
  barrier.arrive();
  atomicAdd(&progress.arrived, 1);
  barrier.wait();
  const bool all_arrived = raw::load_relaxed(&progress.late) >= (phase + 1) * ClusterProgress::latecomers;
  atomicAdd(&progress.left, 1);
  return CHECK(all_arrived, barrier.text, ": a wait ended before all had arrived") &&
         CHECK_EQ(progress.messages[phase % 2][sender], 1000 * (phase + 1) + sender, barrier.text, ": a stale message");
}

TEST_DEVICE inline bool counts_everyone(const uint32_t& counter, uint32_t phase)
{
  return raw::load_relaxed(&counter) >= (phase + 1) * ClusterProgress::workers;
}

TEST_DEVICE TEST_NOINLINE inline bool await_everyone(const uint32_t& counter, uint32_t phase, const char* text)
{
  return CHECK(eventually([&] { return counts_everyone(counter, phase); }), text, ": threads are stuck in it");
}

// Returns whether the workers got past their own arrival first.
TEST_DEVICE inline bool arrive_late(uint32_t phase)
{
  ClusterProgress& progress = *scratch<ClusterProgress>();
#pragma unroll 1
  for (uint32_t poll = 0; poll != 16 && (poll == 0 || !counts_everyone(progress.arrived, phase)); ++poll)
    linger();
  const bool got_past = counts_everyone(progress.arrived, phase);
  atomicAdd(&progress.late, 1);
  raw::cluster_sync();
  return got_past;
}

// Under compute-sanitizer an arrival holds threads up. So the bare instruction goes first, and the wrappers must not
// block if it was seen not to.
TEST_DEVICE TEST_NOINLINE inline void run_cluster_phases(const ClusterBarrier* forms, uint32_t count)
{
  constexpr uint32_t phases_per_form = 8;
  const ClusterProgress& progress = *scratch<ClusterProgress>();
  const ClusterBarrier bare = {"our own barrier", raw::cluster_arrive, raw::cluster_wait};
  uint32_t unblocked = 0;
  bool sound = true;
#pragma unroll 1
  for (uint32_t phase = 0; sound && phase != (count + 1) * phases_per_form; ++phase)
  {
    const bool is_bare = phase < phases_per_form;
    const ClusterBarrier& form = is_bare ? bare : forms[phase / phases_per_form - 1];
    if (blockIdx.x >= ClusterProgress::blocks)
      sound = await_everyone(progress.left, phase, form.text);
    else if (threadIdx.x < ClusterProgress::workers_per_block)
      sound = work_in_phase(form, phase);
    else
    {
      const bool must_not_block = !is_bare && unblocked >= phases_per_form - 1; // the first phase may be slow to start
      sound = await_everyone(must_not_block ? progress.arrived : progress.entered, phase, form.text);
      if (sound && arrive_late(phase) && is_bare)
        ++unblocked;
    }
  }
}

TEST_DEVICE inline void trap_unless_all_finish()
{
  const uint32_t& finished = scratch<ClusterProgress>()->finished;
#pragma unroll 1
  for (uint32_t poll = 0; raw::load_relaxed(&finished) != ClusterProgress::workers + ClusterProgress::latecomers;
       ++poll)
  {
    if (poll == 1U << 21)
      __trap();
    pause_for(1000);
  }
}

template <uint32_t Count>
TEST_DEVICE void check_cluster_barriers(const ClusterBarrier (&forms)[Count])
{
  if (blockIdx.x < ClusterProgress::blocks)
  {
    run_cluster_phases(forms, Count);
    atomicAdd(&scratch<ClusterProgress>()->finished, 1);
  }
  else if (blockIdx.x == ClusterProgress::blocks && threadIdx.x == 0)
  {
    run_cluster_phases(forms, Count);
    trap_unless_all_finish();
  }
}
} // namespace test

#define CLUSTER_ARRIVE(...) (::test::ClusterBarrier{#__VA_ARGS__, [] { __VA_ARGS__; }, ::test::raw::cluster_wait})
#define CLUSTER_WAIT(...) (::test::ClusterBarrier{#__VA_ARGS__, ::test::raw::cluster_arrive, [] { __VA_ARGS__; }})

#endif
