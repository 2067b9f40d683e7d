// Checks the wrappers that hand memory to a bulk copy and take it back: proxy fences, and the commit and wait of a
// group. One thread does everything, with as little as possible between the wrapper and the access that it protects.
// Needs `LAUNCH: shared=25600 scratch=65664`.
#ifndef CCCL_CONFORM_GPU_ASYNC_HAND_OVERS_H
#define CCCL_CONFORM_GPU_ASYNC_HAND_OVERS_H

#include "transfers.h"

namespace test
{
constexpr uint32_t hand_over_rounds = 4;

struct HandOverMemory
{
  static constexpr uint32_t rows = 16;
  static constexpr uint32_t row_words = 512;

  uint64_t words[rows][row_words];
  alignas(128) uint64_t stamps;
};

// A different `stamp` changes every word.
TEST_DEVICE TEST_NOINLINE inline void stamp_words(uint64_t* words, uint32_t count, uint64_t stamp)
{
#pragma unroll 1
  for (uint32_t word = 0; word != count; ++word)
    words[word] = stamp + word;
}

TEST_DEVICE TEST_NOINLINE inline void check_stamp(const uint64_t* words, uint32_t count, uint64_t stamp,
                                                  const char* text, const char* problem)
{
  uint32_t word = count - 1;
  uint64_t seen = words[word];
#pragma unroll 1
  while (word != 0 && seen == stamp + word)
    seen = words[--word];
  CHECK_EQ(seen, stamp + word, text, ": ", problem, ", at word ", word);
}

// One that no earlier round of the test has used.
TEST_DEVICE inline uint64_t new_stamp()
{
  return ++scratch<HandOverMemory>()->stamps << 32;
}

TEST_DEVICE TEST_NOINLINE inline void load_and_wait(uint64_t* to, const uint64_t* from, uint32_t words)
{
  uint64_t* barrier = &shared_memory<SharedBuffers>().barrier;
  raw::copy_from_global(to, from, 8 * words, barrier);
  raw::expect_tx(barrier, 8 * words);
  raw::arrive(barrier);
  CHECK(raw::completes(barrier, 0), "our own copy did not complete");
  raw::inval(barrier);
}

TEST_DEVICE inline void prepare_load()
{
  raw::init(&shared_memory<SharedBuffers>().barrier, 1);
  raw::fence_async_proxy();
}

// Plain stores to shared memory, the fence, and a copy from there.
TEST_DEVICE TEST_NOINLINE inline void check_orders_shared(const char* text, Fence fence)
{
  constexpr uint32_t words = 32;
  uint64_t* source = shared_memory<SharedBuffers>().source;
#pragma unroll 1
  for (uint32_t round = 0; round != hand_over_rounds; ++round)
  {
    const uint64_t stamp = new_stamp();
    raw::fence_async_proxy();
    stamp_words(source, words, stamp);
    fence();
    raw::copy_to_global(scratch(), source, 8 * words);
    raw::commit_group();
    raw::wait_for_groups();
    check_stamp(scratch<uint64_t>(), words, stamp, text, "the copy missed a store to shared memory");
  }
}

// The same from global memory.
TEST_DEVICE TEST_NOINLINE inline void check_orders_global(const char* text, Fence fence)
{
  constexpr uint32_t words = 32;
  uint64_t* destination = shared_memory<SharedBuffers>().destination;
#pragma unroll 1
  for (uint32_t round = 0; round != hand_over_rounds; ++round)
  {
    const uint64_t stamp = new_stamp();
    prepare_load();
    stamp_words(scratch<uint64_t>(), words, stamp);
    fence();
    load_and_wait(destination, scratch<uint64_t>(), words);
    check_stamp(destination, words, stamp, text, "the copy missed a store to global memory");
  }
}

// A plain load from shared memory, the fence, and a copy that overwrites what was loaded.
TEST_DEVICE TEST_NOINLINE inline void check_orders_reads(const char* text, Fence fence)
{
  constexpr uint32_t words = 2;
  uint64_t* destination = shared_memory<SharedBuffers>().destination;
#pragma unroll 1
  for (uint32_t round = 0; round != hand_over_rounds; ++round)
  {
    const uint64_t old_stamp = new_stamp();
    stamp_words(destination, words, old_stamp);
    stamp_words(scratch<uint64_t>(), words, new_stamp());
    prepare_load();
    const uint64_t seen = *static_cast<volatile uint64_t*>(destination);
    fence();
    load_and_wait(destination, scratch<uint64_t>(), words);
    CHECK_EQ(seen, old_stamp, text, ": a load saw the copy that came after it");
  }
}

// What a thread may do once a wait has returned.
enum class Frees
{
  source,             // overwrite it
  destination,        // load from it
  destination_to_copy // copy from it
};

// Ends a round of check_group_form, whatever the wrappers did.
TEST_DEVICE TEST_NOINLINE inline void check_drained(const uint64_t* row, uint64_t stamp, const char* text)
{
  raw::commit_group();
  raw::wait_for_groups();
  check_stamp(row, HandOverMemory::row_words, stamp, text, "the copies were still reading");
}

// A group of many copies, then `later_groups` empty ones, the wait, and at once an access to the last word that the
// copies reach. This is a template because a call between the commit and the access gives the copies time to end.
template <Frees What, class Commit, class Wait>
TEST_DEVICE void check_group_form(const char* text, uint32_t later_groups, Commit commit, Wait wait)
{
  constexpr uint32_t words = HandOverMemory::row_words;
  auto& shared = shared_memory<SharedBuffers>();
  auto& rows = scratch<HandOverMemory>()->words;
  uint64_t* const last_row = rows[HandOverMemory::rows - 1];
#pragma unroll 1
  for (uint32_t round = 0; round != hand_over_rounds; ++round)
  {
    const uint64_t stamp = new_stamp();
    stamp_words(shared.source, words, stamp);
    prepare_load();
#pragma unroll 1
    for (uint64_t* row : rows)
      raw::copy_to_global(row, shared.source, 8 * words);
    for (uint32_t group = 0; group <= later_groups; ++group)
      commit();
    wait();

    if constexpr (What == Frees::source)
      shared.source[words - 1] = 0;
    if constexpr (What == Frees::destination)
      CHECK_EQ(last_row[words - 1], stamp + words - 1, text, ": the copies had not ended");
    if constexpr (What == Frees::destination_to_copy)
    {
      load_and_wait(shared.destination, last_row + words - 2, 2);
      check_stamp(shared.destination, 2, stamp + words - 2, text, "a later copy overtook them");
    }
    else
      raw::inval(&shared.barrier);
    check_drained(last_row, stamp, text);
  }
}
} // namespace test

// Calls one of the check_orders drivers with a fence and its text.
#define CHECK_PROXY_FENCE(driver, ...) ::test::driver(#__VA_ARGS__, [] { __VA_ARGS__; })

#define CHECK_GROUP_WAIT(frees, later_groups, ...)                                                                     \
  ::test::check_group_form<::test::Frees::frees>(                                                                      \
      #__VA_ARGS__, later_groups, [] { ::test::raw::commit_group(); }, [] { __VA_ARGS__; })

#endif
