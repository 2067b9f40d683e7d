// Checks the halves of a cluster barrier. Two warps of each block call the wrapper, and a third arrives late with our
// own PTX. A barrier has no time limit, so a thread of a second cluster traps if the first is stuck.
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

  alignas(128) uint32_t entered;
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
  atomicAdd(&progress.entered, 1);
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

TEST_DEVICE inline bool counts_everyone(const uint32_t& counter, uint32_t phase)
{
  return raw::load_relaxed(&counter) >= (phase + 1) * ClusterProgress::workers;
}

TEST_DEVICE TEST_NOINLINE inline void await_everyone(const uint32_t& counter, uint32_t phase, const char* text)
{
  require_of_phase(eventually([&] { return counts_everyone(counter, phase); }), text, "threads are stuck in it");
}

// Returns whether the workers got past their arrival first. They must if `demanded`.
TEST_DEVICE inline bool arrive_late(const char* text, uint32_t phase, bool demanded)
{
  const ClusterProgress& progress = *scratch<ClusterProgress>();
  await_everyone(demanded ? progress.arrived : progress.entered, phase, text);
#pragma unroll 1
  for (uint32_t poll = 0; poll != 16 && (poll == 0 || !counts_everyone(progress.arrived, phase)); ++poll)
    linger();
  const bool got_past = counts_everyone(progress.arrived, phase);
  require_of_phase(raw::load_relaxed(&progress.left) <= phase * ClusterProgress::workers, text,
                   "a wait ended before all had arrived");
  raw::cluster_sync();
  return got_past;
}

// Under compute-sanitizer even the bare arrival holds threads up. So it goes first, and the wrappers must not block if
// it was seen not to.
template <uint32_t Count>
TEST_DEVICE void check_cluster_barriers(const ClusterBarrier (&forms)[Count])
{
  constexpr uint32_t phases_per_form = 8;
  const ClusterBarrier bare = {"our own barrier", raw::cluster_arrive, raw::cluster_wait};
  uint32_t unblocked = 0;
#pragma unroll 1
  for (uint32_t phase = 0; phase != (Count + 1) * phases_per_form; ++phase)
  {
    const ClusterBarrier& form = phase < phases_per_form ? bare : forms[phase / phases_per_form - 1];
    if (blockIdx.x == ClusterProgress::blocks && threadIdx.x == 0)
      await_everyone(scratch<ClusterProgress>()->left, phase, form.text);
    else if (blockIdx.x >= ClusterProgress::blocks)
      return;
    else if (threadIdx.x < ClusterProgress::workers_per_block)
      work_in_phase(form, phase);
    else if (phase < phases_per_form)
      unblocked += arrive_late(form.text, phase, false);
    else
      arrive_late(form.text, phase, unblocked >= phases_per_form - 1); // the first phase may be slow to start
  }
}
} // namespace test

#define CLUSTER_ARRIVE(...) (::test::ClusterBarrier{#__VA_ARGS__, [] { __VA_ARGS__; }, ::test::raw::cluster_wait})
#define CLUSTER_WAIT(...) (::test::ClusterBarrier{#__VA_ARGS__, ::test::raw::cluster_arrive, [] { __VA_ARGS__; }})

#endif
