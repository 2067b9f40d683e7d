// [ptx.cp_async_mbarrier_arrive] [ptx.values] The phase waits for the thread's copies; only _noinc uses up an arrival.
// REQUIRES: cccl-2.8, ptx-isa-7.1
// TARGETS: sm_80+
// LAUNCH: shared=8192 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/async.h"
#include "test_macros.h"

using namespace cuda::ptx;

constexpr uint32_t words = 512;

TEST_DEVICE uint64_t* barrier()
{
  return test::shared_barrier(words);
}

TEST_DEVICE TEST_NOINLINE uint64_t start_copies(uint32_t arrivals, uint64_t number)
{
  const uint64_t stamp = number << 32;
  test::stamp_words(test::scratch<uint64_t>(), words, stamp);
  test::raw::init(barrier(), arrivals);
  test::raw::fence();
#pragma unroll 1
  for (uint32_t word = 0; word != words; word += 2)
    test::raw::copy_16_bytes(&test::shared_memory<uint64_t>() + word, test::scratch<uint64_t>() + word);
  return stamp;
}

TEST_DEVICE TEST_NOINLINE void check_still_open(const char* name)
{
  test::linger();
  CHECK(!test::raw::is_complete(barrier(), 0), name, ": the phase lacks the thread's own arrival");
}

TEST_DEVICE TEST_NOINLINE void finish(uint32_t arrivals, uint64_t stamp, const char* name)
{
  test::raw::arrive(barrier());
  CHECK(test::raw::completes(barrier(), 0), name, ": the phase never completed");
  test::check_stamp(&test::shared_memory<uint64_t>(), words, stamp, name, "the phase completed before the copies");
  test::model::Mbarrier state(arrivals);
  state.arrive(arrivals);
  test::check_contents(barrier(), state, {name, arrivals});
}

int main(int, char**)
{
  for (uint32_t round = 0; round != 8; ++round)
  {
    // The thread's own arrival comes at once in even rounds, and after the copies' in odd ones.
    uint64_t stamp = start_copies(1, 4 * round + 1);
    cp_async_mbarrier_arrive(barrier());
    if (round % 2 != 0)
      check_still_open("cp_async_mbarrier_arrive");
    finish(1, stamp, "cp_async_mbarrier_arrive");

    stamp = start_copies(2, 4 * round + 2);
    cp_async_mbarrier_arrive_noinc(barrier());
    if (round % 2 != 0)
      check_still_open("cp_async_mbarrier_arrive_noinc");
    finish(2, stamp, "cp_async_mbarrier_arrive_noinc");
  }
  return 0;
}
