// [ptx.cp_async_mbarrier_arrive] [ptx.values] The phase waits for the thread's copies; only _noinc uses up an arrival.
// REQUIRES: cccl-2.8, ptx-isa-7.1
// TARGETS: sm_80+
// LAUNCH: shared=8192 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

// `arrivals` includes the thread's own.
template <class Track>
TEST_DEVICE void check_form(const char* name, uint32_t arrivals, Track track)
{
  constexpr uint32_t words = 512;
  uint64_t* const source = test::scratch<uint64_t>();
  uint64_t* const destination = &test::shared_memory<uint64_t>();
  uint64_t* const barrier = test::shared_barrier(words);
#pragma unroll 1
  for (uint32_t round = 0; round != 8; ++round)
  {
    const uint64_t stamp = uint64_t{8 * arrivals + round} << 32;
    test::stamp_words(source, words, stamp);
    test::raw::init(barrier, arrivals);
    test::raw::fence();
#pragma unroll 1
    for (uint32_t word = 0; word != words; word += 2)
      test::raw::copy_16_bytes(destination + word, source + word);
    track(barrier);

    // The thread arrives after the copies have ended in odd rounds, and while they are under way in even ones.
    if (round % 2 != 0)
    {
      test::linger();
      CHECK(!test::raw::is_complete(barrier, 0), name, ": the phase lacks the thread's own arrival");
    }
    const uint64_t state = test::raw::arrive(barrier);
    const bool complete = test::eventually([&] { return test::raw::state_is_complete(barrier, state); });
    const uint64_t last = destination[words - 1];
    CHECK(complete, name, ": the phase never completed");
    CHECK_EQ(last, stamp + words - 1, name, ": the phase completed before the copies");
    test::check_stamp(destination, words, stamp, name, "the phase completed before the copies");

    test::model::Mbarrier contents(arrivals);
    contents.arrive(arrivals);
    test::check_contents(barrier, contents, {name, arrivals});
  }
}

int main(int, char**)
{
  check_form("cp_async_mbarrier_arrive", 1, [](uint64_t* barrier) { cp_async_mbarrier_arrive(barrier); });
  check_form("cp_async_mbarrier_arrive_noinc", 2, [](uint64_t* barrier) { cp_async_mbarrier_arrive_noinc(barrier); });
  return 0;
}
