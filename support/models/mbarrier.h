// The contents of an mbarrier object, and what the PTX ISA says each operation does to them.
#ifndef CCCL_CONFORM_MODELS_MBARRIER_H
#define CCCL_CONFORM_MODELS_MBARRIER_H

#include "../harness/platform.h"

namespace test::model
{
struct Mbarrier
{
  // The limit of arrival and transaction counts.
  static constexpr int32_t max_count = (1 << 20) - 1;

  int32_t expected; // arrivals in each later phase
  int32_t pending;  // arrivals still owed in this one
  int32_t bytes = 0;
  uint32_t phase = 0;

  TEST_FUNC constexpr explicit Mbarrier(int32_t count) : expected(count), pending(count) {}

  TEST_FUNC constexpr void expect_tx(int32_t count) { bytes += count; }

  // The first half of arrive_drop.
  TEST_FUNC constexpr void drop(int32_t count) { expected -= count; }

  TEST_FUNC constexpr void arrive(int32_t count)
  {
    pending -= count;
    complete_if_due();
  }

  TEST_FUNC constexpr void complete_tx(int32_t count)
  {
    bytes -= count;
    complete_if_due();
  }

private:
  TEST_FUNC constexpr void complete_if_due()
  {
    if (pending != 0 || bytes != 0)
      return;
    ++phase;
    pending = expected;
  }
};
} // namespace test::model

#endif
