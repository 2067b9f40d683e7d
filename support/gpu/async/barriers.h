// Compares mbarrier wrappers with the model. An mbarrier is opaque, so its contents are found out by giving it what
// the model says it is owed, and seeing that the last arrival or byte, and no earlier one, completes the phase.
// Needs `LAUNCH: block=64 shared=64 scratch=4096`, and `grid=4 cluster=4` for forms that reach other blocks.
#ifndef CCCL_CONFORM_GPU_ASYNC_BARRIERS_H
#define CCCL_CONFORM_GPU_ASYNC_BARRIERS_H

#include "../../models/mbarrier.h"
#include "messages.h"

namespace test
{
// What a failure says about the call that was made.
struct BarrierCall
{
  const char* text;
  uint32_t count;
};

TEST_DEVICE TEST_NOINLINE inline bool check_phase(uint64_t* barrier, const model::Mbarrier& owed, BarrierCall call,
                                                  bool complete, const char* after)
{
  return CHECK_EQ(raw::is_complete(barrier, owed.phase), complete, call.text, " with a count of ", call.count,
                  ": whether a phase that is owed ", owed.pending, " arrivals and ", owed.bytes,
                  " bytes is complete after ", after);
}

// Completes the current phase, of the barrier and of its model.
TEST_DEVICE TEST_NOINLINE inline bool settle(uint64_t* barrier, model::Mbarrier& state, BarrierCall call)
{
  const model::Mbarrier owed = state;
  state.arrive(owed.pending);
  if (owed.bytes != 0)
    state.complete_tx(owed.bytes);

  if (!check_phase(barrier, owed, call, false, "none of them"))
    return false;
  if (owed.bytes > 1)
    raw::complete_tx(barrier, owed.bytes - 1);
  if (owed.pending > 0)
  {
    raw::arrive_early(barrier, owed.pending - 1);
    if (!check_phase(barrier, owed, call, false, "all but one arrival"))
      return false;
    raw::arrive(barrier);
  }
  if (owed.bytes > 0)
  {
    if (!check_phase(barrier, owed, call, false, "all but one byte"))
      return false;
    raw::complete_tx(barrier, 1);
  }
  return check_phase(barrier, owed, call, true, "all of them");
}

// Settles the current phase and the next, which shows the expected count as well, and invalidates the barrier.
TEST_DEVICE TEST_NOINLINE inline void check_contents(uint64_t* barrier, model::Mbarrier state, BarrierCall call)
{
  if (settle(barrier, state, call))
    settle(barrier, state, call);
  raw::inval(barrier);
}

TEST_DEVICE inline uint64_t* shared_barrier(uint32_t index = 1)
{
  return &shared_memory<uint64_t>() + index;
}

// What the ISA says a form does with its barrier and its count.
inline namespace effect
{
enum Effect : uint32_t
{
  arrives_once = 1,
  arrives_by_count = 2,
  drops = 4,
  expects_bytes = 8,
  completes_bytes = 16,
  never_completes = 32,
  releases = 64,
  in_cluster = 128, // the barrier may be another block's
  returns_state = 256
};
} // namespace effect

struct BarrierForm
{
  const char* text;
  uint32_t effects;
  uint64_t (*call)(uint64_t* barrier, uint32_t count);

  TEST_DEVICE bool has(uint32_t any_of) const { return (effects & any_of) != 0; }
  TEST_DEVICE int32_t arrivals(int32_t count) const { return has(arrives_by_count) ? count : has(arrives_once); }

  TEST_DEVICE void apply(model::Mbarrier& state, int32_t count) const
  {
    if (has(expects_bytes))
      state.expect_tx(count);
    if (has(drops))
      state.drop(arrivals(count));
    if (arrivals(count) != 0)
      state.arrive(arrivals(count));
    if (has(completes_bytes))
      state.complete_tx(count);
  }
};

struct BarrierTrial
{
  int32_t count;
  int32_t spare; // arrivals, and for complete_tx also bytes, that are still owed after the call
  uint32_t phase;
  uint32_t caller;
  uint32_t owner;
};

TEST_DEVICE TEST_NOINLINE inline void check_state(const BarrierForm& form, uint64_t state, bool complete)
{
  CHECK_EQ(raw::state_is_complete(shared_barrier(), state), complete, form.text,
           ": whether the phase of the returned state is complete");
}

// Brings a new barrier to the point of the call.
TEST_DEVICE inline model::Mbarrier prepare_barrier(uint64_t* barrier, const BarrierForm& form,
                                                   const BarrierTrial& trial)
{
  constexpr int32_t earlier_arrivals = 2;
  model::Mbarrier state(earlier_arrivals + form.arrivals(trial.count) + trial.spare);
  raw::init(barrier, state.expected);
#pragma unroll 1
  while (state.phase != trial.phase)
    settle(barrier, state, {"our own set-up", 0});
  if (form.has(completes_bytes))
  {
    raw::expect_tx(barrier, trial.count + trial.spare);
    state.expect_tx(trial.count + trial.spare);
  }
  raw::arrive_early(barrier, earlier_arrivals);
  state.arrive(earlier_arrivals);
  return state;
}

// Every block has a barrier at the same place, and only the owner's may change.
TEST_DEVICE TEST_NOINLINE inline void run_barrier_trial(const BarrierForm& form, const BarrierTrial& trial)
{
  uint64_t* barrier = shared_barrier();
  const BarrierCall call = {form.text, static_cast<uint32_t>(trial.count)};
  const bool leads = threadIdx.x == 0;
  model::Mbarrier state = leads ? prepare_barrier(barrier, form, trial) : model::Mbarrier(1);
  const model::Mbarrier before = state;
  uint64_t result = 0;

  if (form.has(in_cluster))
    raw::cluster_sync();
  if (leads && blockIdx.x == trial.caller)
    result = form.call(form.has(in_cluster) ? raw::in_block(barrier, trial.owner) : barrier, trial.count);
  if (form.has(in_cluster))
    raw::cluster_sync();
  if (!leads)
    return;

  const bool owns = blockIdx.x == trial.owner;
  if (owns)
    form.apply(state, trial.count);
  const bool has_state = owns && form.has(returns_state);
  if (has_state && form.has(never_completes))
    CHECK_EQ(raw::pending_count(result), before.pending, form.text, ": the pending count in the returned state");
  if (state.phase != before.phase)
    check_phase(barrier, before, call, true, "the call gave the last of them");
  else
  {
    if (has_state)
      check_state(form, result, false);
    settle(barrier, state, call);
  }
  if (has_state)
    check_state(form, result, true);
  check_contents(barrier, state, call);
}

// Messages that the arrival alone announces.
TEST_DEVICE inline void check_arrival_releases(const BarrierForm& form)
{
  const Distance distance = form.has(in_cluster) ? Distance::next_block : Distance::other_warp;
  uint64_t* barrier = shared_barrier(2);
  if (is_consumer())
    raw::init(barrier, 1);
  const auto send = [&](uint32_t)
  { form.call(form.has(in_cluster) ? raw::in_block(barrier, 0) : barrier, form.has(arrives_by_count) ? 1 : 0); };
  const auto receive = [&](uint32_t round) { return raw::completes(barrier, round - 1); };
  pass_messages(form.text, distance, mailbox(distance).payload, send, receive);
  if (is_consumer())
    raw::inval(barrier);
}

TEST_DEVICE TEST_NOINLINE inline void check_barrier_form(BarrierForm form)
{
  constexpr int32_t spare = 3;
  const int32_t counts[] = {1, 2, 37, model::Mbarrier::max_count - spare - 2};
  const bool may_be_last = form.has(arrives_once | arrives_by_count | completes_bytes) && !form.has(never_completes);
#pragma unroll 1
  for (uint32_t index = 0; index != 4 * 2 * 3; ++index)
  {
    // In a cluster, the barrier is that of a later block, an earlier one and the caller itself.
    const uint32_t route = form.has(in_cluster) ? index % 3 : 3;
    const uint32_t callers[] = {1, 3, 2, blockIdx.x};
    const uint32_t owners[] = {2, 0, 2, blockIdx.x};
    const bool is_last = may_be_last && index / 4 % 2 != 0;
    run_barrier_trial(form, {counts[index % 4], is_last ? 0 : spare, index / 8, callers[route], owners[route]});
  }
  if (form.has(releases))
    check_arrival_releases(form);
}
} // namespace test

// The call may use `barrier` and `count`. The first macro is for calls that return a state.
#define CHECK_STATE_FORM(effects, ...)                                                                                 \
  ::test::check_barrier_form({#__VA_ARGS__, (effects) | ::test::effect::returns_state,                                 \
                              [](uint64_t* barrier, [[maybe_unused]] uint32_t count) -> uint64_t                       \
                              { return __VA_ARGS__; }})
#define CHECK_VOID_FORM(effects, ...)                                                                                  \
  ::test::check_barrier_form({#__VA_ARGS__, (effects),                                                                 \
                              [](uint64_t* barrier, [[maybe_unused]] uint32_t count) -> uint64_t                       \
                              {                                                                                        \
                                __VA_ARGS__;                                                                           \
                                return 0;                                                                              \
                              }})

#endif
