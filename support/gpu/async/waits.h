// Checks that a wait on an mbarrier is false and true when it should be, and that it receives what was sent before the
// phase completed. The launch is as for barriers.h; a wait with cluster scope needs a cluster.
#ifndef CCCL_CONFORM_GPU_ASYNC_WAITS_H
#define CCCL_CONFORM_GPU_ASYNC_WAITS_H

#include "barriers.h"

namespace test
{
// What a wait orders once it has returned true.
enum class Acquires
{
  nothing,
  block,
  cluster
};

// No operation in these tests makes a report, so a completed wait has to clear whichever part it was given.
class Report
{
public:
  TEST_DEVICE bool& seen() { return seen_ = true; }
  TEST_DEVICE uint8_t& value() { return value_ = 0xa5; }
  TEST_DEVICE bool is_clear() const { return !seen_ && value_ == 0; }

private:
  bool seen_ = false;
  uint8_t value_ = 0;
};

struct WaitForm
{
  const char* text;
  Acquires acquires;
  bool (*call)(uint64_t* barrier, uint64_t state, uint32_t parity, uint32_t hint, Report& report);

  // The time hint has the other parity, which shows if the two are swapped.
  TEST_DEVICE TEST_NOINLINE bool ask(uint64_t* barrier, uint64_t state, uint32_t phase) const
  {
    Report report;
    const bool complete = call(barrier, state, phase % 2, 1001 - phase % 2, report);
    CHECK(!complete || report.is_clear(), text, ": nothing was reported in phase ", phase);
    return complete;
  }
};

TEST_DEVICE inline void check_wait_answers(const WaitForm& form)
{
  uint64_t* barrier = shared_barrier();
  raw::init(barrier, 2);
  uint64_t previous = 0;
#pragma unroll 1
  for (uint32_t phase = 0; phase != 4; ++phase)
  {
    const uint64_t state = raw::arrive(barrier);
    CHECK(!form.ask(barrier, state, phase), form.text, ": phase ", phase, " lacks an arrival");
    if (phase != 0)
      CHECK(form.ask(barrier, previous, phase - 1), form.text, ": phase ", phase - 1, " is the preceding one");
    if (TEST_HAS_SM_90 && phase >= 2)
    {
      raw::expect_tx(barrier, 16);
      raw::arrive(barrier);
      CHECK(!form.ask(barrier, state, phase), form.text, ": phase ", phase, " lacks 16 bytes");
      raw::complete_tx(barrier, 16);
    }
    else
      raw::arrive(barrier);
    CHECK(form.ask(barrier, state, phase), form.text, ": phase ", phase, " is complete");
    previous = state;
  }
  raw::inval(barrier);
}

// Messages that the wait alone receives, with a fence after it if it is relaxed.
TEST_DEVICE inline void check_wait_receives(const WaitForm& form)
{
  const Distance distance = form.acquires == Acquires::cluster ? Distance::next_block : Distance::other_warp;
  uint64_t* barrier = shared_barrier(2);
  if (is_consumer())
    raw::init(barrier, 2);
  const auto send = [&](uint32_t)
  {
    if (distance == Distance::next_block)
      raw::arrive_remote(raw::in_block(barrier, 0));
    else
      raw::arrive(barrier);
  };
  const auto receive = [&](uint32_t round)
  {
    // try_wait may suspend for long, so our own poll sets the bound. It leaves the acquiring to the wrapper.
    const uint64_t state = raw::arrive(barrier);
    const bool arrived =
        form.ask(barrier, state, round - 1) ||
        (eventually([&] { return raw::state_is_complete(barrier, state); }) && form.ask(barrier, state, round - 1));
    if (form.acquires == Acquires::nothing)
      raw::fence();
    return arrived;
  };
  pass_messages(form.text, distance, mailbox(distance).payload, send, receive);
  if (is_consumer())
    raw::inval(barrier);
}

TEST_DEVICE TEST_NOINLINE inline void check_wait_form(WaitForm form)
{
  if (threadIdx.x == 0)
    check_wait_answers(form);
  check_wait_receives(form);
}
} // namespace test

// The call may use `barrier`, `state`, `parity`, `hint` and `report`.
#define CHECK_WAIT_FORM(acquires, ...)                                                                                 \
  ::test::check_wait_form({#__VA_ARGS__, ::test::Acquires::acquires,                                                   \
                           [](uint64_t* barrier, [[maybe_unused]] uint64_t state, [[maybe_unused]] uint32_t parity,    \
                              [[maybe_unused]] uint32_t hint, [[maybe_unused]] ::test::Report& report) -> bool         \
                           { return __VA_ARGS__; }})

#endif
